import type { Matrix4 } from 'three'
import { notOneOf, refuse } from '../values/error.js'
import type { Vec3 } from '../values/numbers.js'
import type { Drawn } from './displacement.js'
import { transform } from './motion/space.js'
import { FREE } from './pool/owner.js'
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

interface Numbers {
  readonly length: number
  [index: number]: number
}

/** The typed arrays that `read` fills. `position` and `velocity` take three numbers a particle. */
export interface ParticleArrays {
  position?: Numbers
  velocity?: Numbers
  age?: Numbers
  id?: Numbers
}

const ARRAYS = ['position', 'velocity', 'age', 'id']

/** Throws unless these are arrays that `read` can fill. */
export function checkArrays(arrays: ParticleArrays): void {
  if (typeof arrays !== 'object' || !arrays || ArrayBuffer.isView(arrays))
    refuse('', arrays, 'is not { position, velocity, age, id }, each a typed array')
  for (const key in arrays) {
    const array = arrays[key as 'id']
    if (!ARRAYS.includes(key)) refuse(key, key, notOneOf(key, 'an array that read fills', ARRAYS))
    if (array !== undefined && !ArrayBuffer.isView(array) && !Array.isArray(array))
      refuse(key, array, 'is not a typed array')
  }
}

/** Tells where a pool's particles are in the world. Release the expired first. */
export class PoolReader {
  constructor(
    private readonly pool: Pool,
    private readonly drawn: Drawn,
    private readonly field: { readonly settings: Settings; readonly space: { readonly toWorld: Matrix4 } },
  ) {}

  /** x, y, z, vx, vy, vz. The same array comes each time. */
  stateOf(slot: number): Float64Array {
    const { moment, birth, vx, vy, vz } = this.pool.columns
    const { settings, space } = this.field
    const { speedLimit } = settings.physics
    const state = this.drawn.present(slot)
    // The step holds speeds to the limit. One born at its very end has not been stepped, and will leave at the limit.
    if (speedLimit && moment[slot] === birth[slot]) {
      const share = speedLimit.speed / Math.sqrt(vx[slot] ** 2 + vy[slot] ** 2 + vz[slot] ** 2)
      for (let i = 3; i < 6 && share < 1; i++) state[i] *= share
    }
    transform(state, 0, space.toWorld, 1)
    transform(state, 3, space.toWorld, 0)
    return state
  }

  snapshot(): ParticleSnapshot[] {
    const { pool } = this
    const { birth, lifetime } = pool.columns
    const particles: ParticleSnapshot[] = []
    pool.forEach((slot) => {
      const [x, y, z, vx, vy, vz] = this.stateOf(slot)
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

  /** Writes from particle number `first` of the arrays on, while all of them have room. Returns the next number. */
  read({ position, velocity, age, id }: ParticleArrays, first: number): number {
    const { pool } = this
    const { birth } = pool.columns
    let room = position || velocity || age || id ? first + pool.held : first
    if (position) room = Math.min(room, (position.length / 3) | 0)
    if (velocity) room = Math.min(room, (velocity.length / 3) | 0)
    if (age) room = Math.min(room, age.length)
    if (id) room = Math.min(room, id.length)
    let to = first
    for (let index = 0; to < room; index++) {
      const slot = pool.slotAt(index)
      if (pool.owner[slot] === FREE) continue
      if (position || velocity) {
        const state = this.stateOf(slot)
        for (let axis = 0; position && axis < 3; axis++) position[3 * to + axis] = state[axis] + 0
        for (let axis = 0; velocity && axis < 3; axis++) velocity[3 * to + axis] = state[3 + axis] + 0
      }
      if (age) age[to] = pool.now - birth[slot]
      if (id) id[to] = pool.idAt(slot)
      to++
    }
    return to
  }
}
