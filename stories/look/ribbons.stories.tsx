import { useFrame } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef, type ReactNode, type RefObject } from 'react'
import { Emitter, paintSprite, ParticleField } from 'r3f-particle-kit'
import type { Group } from 'three'
import { Scene } from '../support/scene.js'

export default { title: 'Look/Ribbons' } satisfies Meta

/** Brightest along the tip's side, with streaks toward the hilt. */
const edge = paintSprite((_u, v) => {
  const out = (v + 1) / 2
  const streaks = 0.75 + 0.25 * Math.sin(38 * out) * Math.sin(11 * out)
  return [0.15 + out ** 8, 0.5 + 0.5 * out ** 4, 1, out ** 2.5 * streaks * Math.min(1, 30 * (1 - out))]
}, 128)

/** A white core in a glow. */
const beam = paintSprite((_u, v) => {
  const core = Math.exp(-90 * v * v)
  return [1, 1, 1, core + 0.22 * (1 - Math.abs(v)) ** 3 * (1 - core)]
})

const tread = paintSprite((u, v) => [
  1,
  1,
  1,
  Math.abs(v) < 0.9 && Math.abs(v) > 0.08 && (u + 3 + Math.abs(v)) % 1 < 0.7 ? 1 : 0,
])

const braid = paintSprite((u, v) => {
  const strand = (phase: number): number => Math.exp(-50 * (v - 0.6 * Math.sin(Math.PI * u + phase)) ** 2)
  return [1, 1, 1, Math.min(1, strand(0) + strand(Math.PI) + 0.15 * (1 - v * v))]
}, 128)

interface MovingProps {
  move(group: Group, time: number): void
  ref?: RefObject<Group | null>
  children?: ReactNode
}

function Moving({ move, ref, children }: MovingProps): ReactNode {
  const own = useRef<Group>(null)
  const group = ref ?? own
  useFrame(({ clock }) => move(group.current!, clock.elapsedTime))
  return (
    <group ref={group} onUpdate={(placed) => move(placed, 0)}>
      {children}
    </group>
  )
}

const Ground = ({ color = '#555a66' }: { color?: string }): ReactNode => (
  <mesh rotation-x={-Math.PI / 2}>
    <circleGeometry args={[40]} />
    <meshStandardMaterial color={color} />
  </mesh>
)

const Orb = ({ color }: { color: string }): ReactNode => (
  <>
    <mesh>
      <sphereGeometry args={[0.13]} />
      <meshBasicMaterial color="white" />
    </mesh>
    <Emitter
      count={1}
      space="local"
      size={1.3}
      color={color}
      texture={{ sprite: 'glow' }}
      blending="additive"
      light={{ max: 1, intensity: 4 }}
    />
  </>
)

/** The emitter is halfway along the blade, which lies along its x. */
export const SwordSlash: StoryObj = {
  render: () => (
    <Scene eye={[0, 2.6, 4.2]}>
      <hemisphereLight intensity={2} />
      <Moving
        move={(sword, time) => {
          sword.position.set(0, 1, 0)
          sword.rotation.set(0.5 + 0.35 * Math.sin(1.3 * time), 6.5 * time + 1.6 * Math.sin(3.25 * time), 0)
        }}
      >
        <mesh position-x={1.1} scale={[0.75, 0.015, 0.06]}>
          <octahedronGeometry />
          <meshStandardMaterial color="#e8f0ff" emissive="#567" />
        </mesh>
        <mesh position-x={0.42}>
          <boxGeometry args={[0.05, 0.05, 0.32]} />
          <meshStandardMaterial color="#d9a441" />
        </mesh>
        <mesh position-x={0.27}>
          <boxGeometry args={[0.3, 0.05, 0.05]} />
          <meshStandardMaterial color="#633" />
        </mesh>
        <Emitter
          position-x={1.15}
          rateOverDistance={30}
          speed={0}
          lifetime={0.55}
          size={1.4}
          opacityOverLife={[1, 0.5, 0]}
          blending="additive"
          intensity={3}
          facing="fixed"
          ribbon={{ texture: edge }}
        />
      </Moving>
    </Scene>
  ),
}

function Between({
  color,
  children,
}: {
  color: string
  children(line: {
    type: 'line'
    order: 'even'
    from: RefObject<Group | null>
    to: RefObject<Group | null>
  }): ReactNode
}): ReactNode {
  const from = useRef<Group>(null)
  const to = useRef<Group>(null)
  return (
    <>
      <Ground />
      <Moving
        ref={from}
        move={({ position }, time) =>
          position.set(-2, 1.1 + 0.5 * Math.sin(1.1 * time), 0.6 * Math.cos(time))
        }
      >
        <Orb color={color} />
      </Moving>
      <Moving
        ref={to}
        move={({ position }, time) => position.set(2, 1.1 + 0.6 * Math.cos(1.4 * time), Math.sin(0.7 * time))}
      >
        <Orb color={color} />
      </Moving>
      {children({ type: 'line', order: 'even', from, to })}
    </>
  )
}

/** A beam is a `count` on a line whose ends follow. */
export const Laser: StoryObj = {
  render: () => (
    <Scene>
      <Between color="#ff2838">
        {(line) => (
          <Emitter
            count={2}
            shape={line}
            size={0.45}
            color={[6, 0.25, 0.3]}
            blending="additive"
            ribbon={{ texture: beam }}
          />
        )}
      </Between>
    </Scene>
  ),
}

/** The same with `noise`. */
export const Lightning: StoryObj = {
  render: () => (
    <Scene>
      <Between color="#5878ff">
        {(line) =>
          [0.3, 0.14, 0.1].map((size, seed) => (
            <Emitter
              key={seed}
              seed={seed}
              count={48}
              shape={line}
              size={size}
              color={[1, 1.6, 6]}
              blending="additive"
              noise={{ strength: 0.22 + 0.06 * seed, scale: 0.9 - 0.2 * seed, speed: 5 + seed, octaves: 4 }}
              ribbon={{ texture: beam }}
            />
          ))
        }
      </Between>
    </Scene>
  ),
}

/** One field draws the marks of both wheels. */
export const TyreMarks: StoryObj = {
  render: () => (
    <Scene eye={[0, 5, 5.5]} target={[0, -0.4, 0]}>
      <hemisphereLight intensity={1.2} />
      <directionalLight position={[2, 4, 3]} intensity={1.6} />
      <Ground color="#c9a878" />
      <ParticleField
        rateOverDistance={10}
        speed={0}
        lifetime={5}
        size={0.22}
        color="#3a2a1a"
        opacityOverLife={[0.8, 0.7, 0]}
        facing="flat"
        ribbon={{ texture: tread, tile: 0.25 }}
      >
        <Moving
          move={(car, time) => {
            const turn = 1.4 * time
            car.position.set(3 * Math.sin(turn), 0, 1.5 * Math.sin(2 * turn))
            car.rotation.y = Math.atan2(Math.cos(turn), Math.cos(2 * turn))
          }}
        >
          <mesh position={[0, 0.22, 0.3]}>
            <boxGeometry args={[0.5, 0.18, 1]} />
            <meshStandardMaterial color="#d8382c" />
          </mesh>
          <mesh position={[0, 0.37, 0.22]}>
            <boxGeometry args={[0.42, 0.14, 0.45]} />
            <meshStandardMaterial color="#234" />
          </mesh>
          {[-0.3, 0.3].map((x) => (
            <group key={x} position-x={x}>
              {[0, 0.6].map((z) => (
                <mesh key={z} position={[0, 0.14, z]} rotation-z={Math.PI / 2}>
                  <cylinderGeometry args={[0.14, 0.14, 0.18]} />
                  <meshStandardMaterial color="#181818" />
                </mesh>
              ))}
              <Emitter position-y={0.01} />
            </group>
          ))}
        </Moving>
      </ParticleField>
    </Scene>
  ),
}

/** The picture is fixed to the path, and each trail runs on after its particle has died. */
export const TexturedTrails: StoryObj = {
  render: () => (
    <Scene eye={[0, 1.8, 6]} target={[0, 1.6, 0]}>
      <Emitter
        rate={7}
        prewarm={3}
        lifetime={[1.2, 1.7]}
        shape={{ type: 'cone', angle: 0.6 }}
        speed={[4, 5.4]}
        size={0.3}
        color={['#ffb040', '#40d0ff', '#ff60c0']}
        forces={[{ type: 'gravity', acceleration: [0, -4.5, 0] }]}
        texture={{ sprite: 'star' }}
        blending="additive"
        intensity={2.5}
        trail={{
          length: 1,
          segments: 24,
          width: 0.7,
          widthOverLength: [0.3, 1, 0.8, 0.4],
          texture: braid,
          tile: 0.7,
          outlive: true,
        }}
      />
    </Scene>
  ),
}
