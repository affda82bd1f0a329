import type { ReactNode } from 'react'

const around = (count: number): number[] => Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count)

/** Something for the campfire to burn. These are ordinary meshes, and no part of the preset. */
export function Logs(): ReactNode {
  return (
    <group position-y={-0.12}>
      <ambientLight intensity={1.3} />
      <pointLight position-y={0.9} color="#ff8a3c" intensity={9} />
      {around(7).map((turn, i) => (
        <group key={turn} rotation-y={turn + 0.25}>
          <mesh position={[0.48, 0.17, 0]} rotation={[0, 0.25 * Math.sin(3 * i), 1.2]}>
            <cylinderGeometry args={[0.06, 0.09, 0.85, 7]} />
            <meshLambertMaterial color="#4a2f20" flatShading />
          </mesh>
        </group>
      ))}
      {around(17).map((turn, i) => (
        <mesh key={turn} position={[Math.cos(turn), -0.06, Math.sin(turn)]} rotation={[i, 2 * i, 0]}>
          <dodecahedronGeometry args={[0.14 + 0.03 * Math.sin(5 * i)]} />
          <meshLambertMaterial color="#6b6866" flatShading />
        </mesh>
      ))}
    </group>
  )
}
