import type { ReactNode } from 'react'

export function Floor({ color = '#39404d' }: { color?: string }): ReactNode {
  return (
    <mesh rotation-x={-Math.PI / 2} receiveShadow>
      <circleGeometry args={[40, 48]} />
      <meshStandardMaterial color={color} />
    </mesh>
  )
}
