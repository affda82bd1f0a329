import { useFrame } from '@react-three/fiber'
import type { ClonkParticlesRef } from 'r3f-particle-kit/clonk'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { groundAt, HEIGHT, paintLandscape, WIDTH } from './landscape.js'

const FIRES = [130, 330, 470, 820]
const FOUNTAINS = [230, 620]

export function addClouds(world: ClonkParticlesRef): void {
  world.clearParticles('Cloud')
  for (let i = 0; i < 48; i++) {
    const [bank, part] = [Math.floor(i / 6), i % 6]
    const y = 34 + 20 * Math.sin(bank * 2.2) + 4 * Math.sin(i * 5)
    world.createParticle(
      'Cloud',
      20 + 115 * bank + 11 * part,
      y,
      0,
      0,
      170 + 130 * Math.sin(part / 1.6),
      0x608a90c8,
    )
  }
}

/** One tick of the valley. */
export function runValley(world: ClonkParticlesRef, sparks: boolean, speed: number): void {
  const { ticks } = world
  for (const x of FIRES) {
    world.castParticles('Flame', 2, 9, x + ((ticks * 5) % 11) - 5, groundAt(x) - 3, 70, 120)
    if (ticks % 2 === 0) world.smoke(x, groundAt(x) - 22, 10, 0x606068)
  }
  if (ticks % 2 === 0)
    world.castParticles('Leaf', 1, 10, (ticks * 197) % WIDTH, 0, 30, 45, 0xc05010, 0xf0c030)
  for (const x of sparks && ticks % 40 === 1 ? FOUNTAINS : [])
    world.castParticles('Spark', 60, speed, x, groundAt(x) - 70, 30, 60, 0xff9030, 0xffe090)
}

/** One tick of the fountains when they throw the visitor's definitions. */
export function throwGuests(world: ClonkParticlesRef, names: string[], size: number, speed: number): void {
  if (names.length === 0 || world.ticks % 4 !== 0) return
  const name = names[(world.ticks / 4) % names.length]
  for (const x of FOUNTAINS) world.castParticles(name, 2, speed, x, groundAt(x) - 70, 7 * size, 10 * size)
}

/** Draws the ground, and scrolls the camera to and fro over it. */
export function Landscape({ scrollSpeed }: { scrollSpeed: number }): ReactNode {
  const [map] = useState(paintLandscape)
  useEffect(() => () => map.dispose(), [map])
  const travelled = useRef(0)
  useFrame(({ camera, size }, delta) => {
    camera.zoom = Math.max(size.height / HEIGHT, size.width / WIDTH)
    const slack = Math.max(1, (WIDTH - size.width / camera.zoom) / 2)
    travelled.current += (scrollSpeed * Math.min(delta, 0.1)) / slack
    camera.position.set(WIDTH / 2 - slack * Math.cos(travelled.current + 0.8), -HEIGHT / 2, 10)
    camera.rotation.set(0, 0, 0)
    camera.updateProjectionMatrix()
  })
  return (
    <mesh position={[WIDTH / 2, -HEIGHT / 2, -1]}>
      <planeGeometry args={[WIDTH, HEIGHT]} />
      <meshBasicMaterial map={map} toneMapped={false} />
    </mesh>
  )
}
