import type { Accelerator } from '../simulation/motion/accelerator.js'
import { Path, type ContactListener } from '../simulation/motion/collider.js'
import type { Physics } from '../simulation/motion/physics.js'
import { returnSpan, takeSpan, type Span } from '../simulation/motion/span.js'
import { MASS, MOTION } from '../simulation/pool/attributes.js'
import type { Pool } from '../simulation/pool/pool.js'
import type { Arena } from './arena.js'
import { bind, kernelOf } from './kernel.js'
import * as map from './memory-map.js'
import { hasTwins, writeForces, writePlanes } from './write-physics.js'

const contact = /* @__PURE__ */ new Path()

/** Trades a particle's motion for that in a row, which has something else in place of the mass. */
function swapMotion(floats: Float32Array, row: number, pool: Pool, slot: number): void {
  for (let part = 0; part < MOTION.length; part++) {
    if (MOTION[part] === MASS) continue
    const column = pool.column(MOTION[part])!.floats
    const value = column[slot]
    column[slot] = floats[row + part]
    floats[row + part] = value
  }
}

/** A listener reads the particle from the pool, so its state at the impact is put there for the call. */
function reportBounce(
  { floats }: Arena,
  row: number,
  pool: Pool,
  base: number,
  listener: ContactListener,
): void {
  const code = floats[row + 3] | 0
  const slot = base + (code % map.CHUNK)
  const plane = Math.floor(code / map.CHUNK) - 1
  const normal = map.PLANES / 4 + 8 * plane + 4
  contact.nx = floats[normal]
  contact.ny = floats[normal + 1]
  contact.nz = floats[normal + 2]
  swapMotion(floats, row, pool, slot)
  listener.collided(slot, plane, contact)
  swapMotion(floats, row, pool, slot)
}

/** Hands a particle, with its forces summed, to the reference's solver. */
function addToSpan(
  span: Span,
  { floats }: Arena,
  base: number,
  lane: number,
  pool: Pool,
  physics: Physics,
): void {
  const { mass } = pool.columns
  const i = span.count++
  span.slot[i] = base + lane
  span.until[i] = floats[map.TARGET / 4]
  span.dt[i] = floats[map.DT / 4 + lane]
  span.keep[i] = 1 - floats[map.LOSS / 4 + lane]
  span.reach[i] = floats[map.REACH / 4 + lane]
  span.push[i] = floats[map.PUSH / 4 + lane]
  span.ax[i] = floats[map.SUM / 4 + lane]
  span.ay[i] = floats[map.SUM / 4 + map.CHUNK + lane]
  span.az[i] = floats[map.SUM / 4 + 2 * map.CHUNK + lane]
  span.decay[i] = physics.damped
    ? floats[map.DECAY / 4 + lane]
    : physics.linear.drag / (mass ? mass[base + lane] : 1)
  if (!span.steered) return
  span.pace[i] = floats[map.PACE / 4 + lane]
  for (let axis = 0; axis < 3; axis++) span.shift[axis][i] = floats[map.SHIFT / 4 + axis * map.CHUNK + lane]
  span.radius[i] = floats[map.RADIUS / 4 + lane]
  span.shrink[i] = floats[map.SHRINK / 4 + lane]
}

/**
 * Runs the passes over each chunk of the pool. No code of the user's runs meanwhile. Whether a particle is left to the
 * solver depends on its own state and the physics alone, so a replay goes the same way.
 */
export const step: Accelerator['step'] = (pool, first, physics, substeps, listener) => {
  const arena = hasTwins(physics) && bind(pool)
  if (!arena || !writeForces(arena, physics, pool)) return false
  const { floats, words } = arena
  const { sampled, solver, damped } = physics
  const steered = physics.steered || !!pool.columns.residualX
  const kernel = kernelOf(arena)
  const planesEnd = writePlanes(arena, physics)
  const span = takeSpan()
  span.steered = physics.steered
  floats[map.TARGET / 4] = substeps.target
  for (let index = first, count: number; index < pool.span; index += count) {
    const slot = pool.slotAt(index)
    const base = slot & ~3
    count = Math.min(base + map.CHUNK - slot, pool.slots - slot, pool.span - index)
    const end = 4 * (slot + count - base)
    words[map.OFFSET / 4] = 4 * base
    if (!kernel.prepare(4 * (slot - base), end)) continue

    if (damped || steered) kernel.startPasses(end)
    if (sampled.length > 0) kernel.findMiddles(end)
    for (let i = 0; i < sampled.length; i++) {
      words[map.CURRENT / 4] = map.TERMS + i * map.TERM
      arena.exportsOf<{ apply(end: number): void }>(sampled[i].simd!.binary).apply(end)
    }

    if (damped) kernel.solveDrag(end)

    span.count = 0
    if (planesEnd > 0 && steered) kernel.moveSteered(end, planesEnd)
    if (planesEnd > 0 && !steered) {
      const rowsEnd = map.ROWS + (solver ? kernel.collide(end, planesEnd, listener.wantsCollisions) : 0)
      for (let row = map.ROWS / 4; row < rowsEnd / 4; row += map.ROW / 4) {
        if (floats[row + 3] < map.CHUNK) addToSpan(span, arena, base, floats[row + 3] | 0, pool, physics)
        else reportBounce(arena, row, pool, base, listener)
      }
      kernel.move(end)
    } else if (solver)
      for (let lane = 0; lane < end / 4; lane++)
        if (words[map.MOVING / 4 + lane]) addToSpan(span, arena, base, lane, pool, physics)
    if (span.count > 0) solver!.move(span, pool, listener)
  }
  returnSpan(span)
  return true
}
