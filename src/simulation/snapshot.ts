import type { Vec3 } from '../values/numbers.js'
import type { Field } from './field.js'
import { presentState } from './motion/particle-state.js'
import { transform } from './motion/space.js'
import { BIRTH, LIFETIME, STRIDE } from './pool/layout.js'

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

export function snapshot(
  field: Field,
  pool = field.pool,
  law = field.closedForm,
  toWorld = field.space.toWorld,
): ParticleSnapshot[] {
  const record = pool.record.floats
  const state = new Float64Array(6)
  const particles: ParticleSnapshot[] = []
  field.sweep()
  pool.forEach((slot) => {
    presentState(pool, slot, law, state)
    // The step holds speeds to the limit, but one born at its very end has not been stepped.
    const speed = Math.hypot(state[3], state[4], state[5])
    for (let i = 3; i < 6 && speed > field.laws.maxSpeed; i++) state[i] *= field.laws.maxSpeed / speed
    transform(state, 0, toWorld, 1)
    transform(state, 3, toWorld, 0)
    const [x, y, z, vx, vy, vz] = state
    particles.push({
      id: pool.idAt(slot),
      // Adding 0 turns −0 into 0, which strict equality in tests tells apart.
      position: [x + 0, y + 0, z + 0],
      velocity: [vx + 0, vy + 0, vz + 0],
      age: pool.now - record[slot * STRIDE + BIRTH],
      lifetime: record[slot * STRIDE + LIFETIME],
    })
  })
  return particles
}
