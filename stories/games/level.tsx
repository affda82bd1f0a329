import { Grid } from '@react-three/drei'
import type { ThreeEvent } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { SWORD_REACH, type Drone, type Game, type Hit } from './game.js'

/** The x and z of each block, then its width, height and depth, and its turn. */
const BLOCKS = [
  [0, -5.5, 17, 6, 0.6, 0],
  [-8.2, 0, 0.6, 6, 11.6, 0],
  [8.2, 0, 0.6, 6, 11.6, 0],
  [-6, -3.4, 1.4, 1.4, 1.4, 0.4],
  [5.9, 2.2, 1.2, 1.2, 1.2, 0.7],
  [-5.4, 2.4, 1.8, 0.9, 1.1, -0.4],
]

const steel = <meshStandardMaterial color="#9aa8c0" roughness={0.45} metalness={0.2} />

function Hero({ game }: { game: Game }): ReactNode {
  return (
    <group position={[0, 0, 2.8]}>
      <mesh position-y={0.25} castShadow>
        <cylinderGeometry args={[0.5, 0.75, 0.5, 8]} />
        <meshStandardMaterial color="#48566e" flatShading />
      </mesh>
      <primitive object={game.turret} position-y={0.9}>
        <mesh castShadow>
          <sphereGeometry args={[0.45]} />
          {steel}
        </mesh>
        <mesh position-z={0.7} rotation-x={Math.PI / 2} castShadow>
          <cylinderGeometry args={[0.1, 0.14, 0.9]} />
          {steel}
        </mesh>
        <primitive object={game.muzzle} position-z={1.15} />
      </primitive>
      <primitive object={game.sword} position-y={0.9}>
        <primitive object={game.blade} position-x={SWORD_REACH / 2 + 0.4}>
          <mesh scale={[SWORD_REACH / 2 - 0.3, 0.02, 0.09]}>
            <octahedronGeometry />
            <meshBasicMaterial color="#dff4ff" />
          </mesh>
        </primitive>
      </primitive>
    </group>
  )
}

export function Level({ game, onShoot }: { game: Game; onShoot(hit: Hit): void }): ReactNode {
  const shoot = (event: ThreeEvent<PointerEvent>, drone?: Drone): void => {
    if (drone && drone.health <= 0) return
    event.stopPropagation()
    const normal = event.face!.normal.clone().transformDirection(event.object.matrixWorld)
    onShoot({ point: event.point, normal, drone })
  }
  return (
    <>
      <hemisphereLight args={['#9db8ff', '#2a2030', 1.1]} />
      <directionalLight position={[1.5, 10, 6]} intensity={1.8} castShadow shadow-mapSize={1024}>
        <orthographicCamera attach="shadow-camera" args={[-10, 10, 10, -10]} />
      </directionalLight>
      <Grid
        position-y={0.004}
        args={[16, 20]}
        cellSize={0}
        sectionSize={2}
        sectionColor="#2c3548"
        fadeStrength={0}
        renderOrder={-2}
      />
      <group onPointerDown={(event) => shoot(event)} onPointerMove={({ point }) => game.aim(point)}>
        <mesh rotation-x={-Math.PI / 2} receiveShadow>
          <planeGeometry args={[40, 30]} />
          <meshStandardMaterial color="#4a546a" />
        </mesh>
        {BLOCKS.map(([x, z, width, height, depth, turn], i) => (
          <mesh key={i} position={[x, height / 2, z]} rotation-y={turn} castShadow receiveShadow>
            <boxGeometry args={[width, height, depth]} />
            <meshStandardMaterial color={i < 3 ? '#6b7690' : '#b08a58'} />
          </mesh>
        ))}
      </group>
      <Hero game={game} />
      {game.drones.map((drone, i) => (
        <primitive key={i} object={drone.body}>
          <group scale={drone.size} onPointerDown={(event) => shoot(event, drone)}>
            <mesh castShadow>
              <icosahedronGeometry args={[0.45]} />
              <meshStandardMaterial color="#333c50" flatShading />
            </mesh>
            <mesh rotation-x={1.3}>
              <torusGeometry args={[0.58, 0.06, 8, 32]} />
              <meshBasicMaterial color={drone.color} toneMapped={false} />
            </mesh>
          </group>
        </primitive>
      ))}
      {game.rockets.map((rocket, i) => (
        <primitive key={i} object={rocket}>
          <mesh position-y={-0.2} castShadow>
            <capsuleGeometry args={[0.09, 0.35]} />
            <meshStandardMaterial color="#e8e8e8" />
          </mesh>
        </primitive>
      ))}
    </>
  )
}
