import type { Matrix4 } from 'three'
import type { Vec3 } from '../values/numbers.js'
import type { Drawn } from './displacement.js'
import { transform } from './motion/space.js'
import type { Pool } from './pool/pool.js'
import type { Settings } from './settings.js'

/** One particle, in world space. */
export interface ParticleSnapshot {
  /** The field's birth number, from 0. */
  id: number
  position: Vec3
  /** Units a second. */
  velocity: Vec3
  /** Seconds. */
  age: number
  lifetime: number
}

/** Of all that the pool holds, so release the expired first. */
export function snapshot(
  pool: Pool,
  drawn: Drawn,
  { physics }: Settings,
  toWorld: Matrix4,
): ParticleSnapshot[] {
  const { birth, lifetime } = pool.columns
  const maxSpeed = physics.speedLimit?.speed ?? Infinity
  const particles: ParticleSnapshot[] = []
  pool.forEach((slot) => {
    const state = drawn.present(slot)
    // The step holds speeds to the limit. One born at its very end has not been stepped, and will leave at the limit.
    const speed = Math.hypot(state[3], state[4], state[5])
    if (speed > maxSpeed && pool.columns.moment[slot] === birth[slot])
      for (let i = 3; i < 6; i++) state[i] *= maxSpeed / speed
    transform(state, 0, toWorld, 1)
    transform(state, 3, toWorld, 0)
    const [x, y, z, vx, vy, vz] = state
    particles.push({
      id: pool.idAt(slot),
      // Adding 0 turns −0 into 0, which strict equality in tests tells apart.
      position: [x + 0, y + 0, z + 0],
      velocity: [vx + 0, vy + 0, vz + 0],
      age: pool.now - birth[slot],
      lifetime: lifetime[slot],
    })
  })
  return particles
}
