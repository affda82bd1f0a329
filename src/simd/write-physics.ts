// These write where memory-map.ts says.
import type { Physics } from '../simulation/motion/physics.js'
import type { Pool } from '../simulation/pool/pool.js'
import { compile, type Arena } from './arena.js'
import * as map from './memory-map.js'

const uniforms = /* @__PURE__ */ new Float32Array(map.TERM_TABLE / 4)

/** Whether each sampled force has a twin that runs here. */
export function hasTwins({ sampled }: Physics): boolean {
  for (let i = 0; i < sampled.length; i++)
    if (!sampled[i].simd || !compile(sampled[i].simd!.binary)) return false
  return sampled.length <= map.MAX_TERMS
}

/** As of `linear.time`. Returns false if a table does not fit. */
export function writeForces(
  arena: Arena,
  { linear, stiffness, sampled, damped }: Physics,
  pool: Pool,
): boolean {
  const { floats, words } = arena
  floats.set(linear.acceleration, map.ACCELERATION / 4)
  floats.set(linear.force, map.FORCE / 4)
  floats[map.DRAG / 4] = linear.drag
  floats[map.STIFFNESS / 4] = stiffness
  words[map.DAMPED / 4] = damped ? 1 : 0
  for (let i = 0, free = map.STEP_TABLES; i < sampled.length; i++) {
    const { simd, attributes, table } = sampled[i]
    const term = (map.TERMS + i * map.TERM) / 4
    simd!.uniforms(uniforms, linear)
    floats.set(uniforms, term)
    if (simd!.table && !(words[term + map.TERM_TABLE / 4] = arena.addressOf(simd!.table))) return false
    if (table) {
      if (free + table.byteLength > map.TABLES) return false
      floats.set(table, free / 4)
      words[term + map.TERM_TABLE / 4] = free
      free += table.byteLength
    }
    for (let k = 0; attributes && k < attributes.length; k++)
      words[term + map.TERM_COLUMNS / 4 + k] = pool.column(attributes[k])!.floats.byteOffset
  }
  return true
}

/** Returns the address at which they end, or 0 if there is anything but planes to hold particles back. */
export function writePlanes({ floats }: Arena, { colliders, speedLimit }: Physics): number {
  if (speedLimit || colliders.length > map.MAX_TERMS) return 0
  for (let i = 0, at = map.PLANES / 4; i < colliders.length; i++, at += 8) {
    const { config, surface, restitution } = colliders[i]
    if (!surface.planeNormal) return 0
    floats.set(config.position!, at)
    floats[at + 3] = restitution
    floats.set(surface.planeNormal, at + 4)
    floats[at + 7] = config.response === 'bounce' ? config.friction : -1
  }
  return map.PLANES + 32 * colliders.length
}
