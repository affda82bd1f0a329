import { COLOR, LIFETIME, OPACITY, random } from '../math/random.js'
import { identity, type SpawnBatch } from '../simulation/birth/batch.js'
import { point, writeColor, writeTurnAndMass } from '../simulation/birth/write-births.js'
import type { Accelerator } from '../simulation/motion/accelerator.js'
import type { Pool } from '../simulation/pool/pool.js'
import type { Arena } from './arena.js'
import { bind, kernelOf, MIN_RUN } from './kernel.js'
import * as map from './memory-map.js'
import { twinOf } from './shapes.js'

const IDENTITY = /* @__PURE__ */ identity()

/** Whether the batch asks for nothing that only the reference does. */
function isPlain(
  { columns }: Pool,
  { params, spread, velocityFrame, staggered, first }: SpawnBatch,
): boolean {
  return (
    spread < 0 &&
    !velocityFrame &&
    !(staggered && params.least[LIFETIME] < Infinity) &&
    first < 2 ** 52 &&
    !params.overDuration?.births &&
    !params.sampler.pin &&
    !params.sampler.tints &&
    !columns.member &&
    !columns.homeX
  )
}

function writeBatch({ doubles }: Arena, pool: Pool, batch: SpawnBatch): void {
  const { least, width, config } = batch.params
  doubles.set(least, map.LEAST / 8)
  doubles.set(width, map.WIDTH / 8)
  doubles.set(batch.from, map.FROM / 8)
  doubles.set(batch.to, map.TO / 8)
  doubles[map.BLEND / 8] = doubles[map.BLEND_STEP / 8] = 0
  if (batch.from !== batch.to) {
    doubles[map.BLEND / 8] = batch.blend
    doubles[map.BLEND_STEP / 8] = batch.blendStep
  }
  doubles[map.TIME / 8] = batch.time
  doubles[map.INTERVAL / 8] = batch.interval
  doubles[map.EPOCH / 8] = pool.epoch
  doubles[map.NOW / 8] = pool.now
  for (let axis = 0; axis < 3; axis++)
    doubles[map.INHERITED / 8 + axis] = config.inheritVelocity * batch.carried[axis]
}

/** For a shape with no twin. */
function sample({ doubles, words }: Arena, batch: SpawnBatch, skipped: number, count: number): void {
  const wide = map.WIDE / 8
  for (let i = 0; i < count; i++) {
    point.key = words[map.KEYS / 4 + i]
    point.time = batch.time + (skipped + i) * batch.interval
    batch.params.shape.draw(point, batch, skipped + i, IDENTITY)
    doubles[map.PLACE / 8 + i] = point.x
    doubles[map.PLACE / 8 + wide + i] = point.y
    doubles[map.PLACE / 8 + 2 * wide + i] = point.z
    doubles[map.DIRECTION / 8 + i] = point.dx
    doubles[map.DIRECTION / 8 + wide + i] = point.dy
    doubles[map.DIRECTION / 8 + 2 * wide + i] = point.dz
  }
}

/** Colour, opacity, turn and mass, which are often the same for all. */
function writeStyles(pool: Pool, batch: SpawnBatch, first: number, end: number): void {
  const { ranged, drawn, least, width, colored } = batch.params
  const { key, redGreen, blueOpacity, turn, mass } = pool.columns
  point.r = point.g = point.b = 1
  for (let slot = first; slot < (colored || turn || mass ? end : first + 1); slot++) {
    for (let k = 0; k < ranged.length; k++) {
      const i = ranged[k]
      if (i >= OPACITY && i <= COLOR) drawn[i] = least[i] + width[i] * random(key[slot], i)
    }
    if (colored || slot === first) writeColor(pool, slot, batch)
    writeTurnAndMass(pool, slot, batch)
  }
  if (colored) return
  redGreen.fill(redGreen[first], first, end)
  blueOpacity.fill(blueOpacity[first], first, end)
}

export const births: Accelerator['births'] = (pool, batch) => {
  const arena = batch.count >= MIN_RUN && isPlain(pool, batch) && bind(pool)
  if (!arena) return false
  const kernel = kernelOf(arena)
  const { shape, addsVelocity, least } = batch.params
  const twin = twinOf(shape)
  writeBatch(arena, pool, batch)
  shape.order?.plan(batch)
  for (let done = 0, count: number; done < batch.count; done += count) {
    const slot = pool.slotAt(pool.span)
    count = Math.min(batch.count - done, pool.slots - slot, map.RUN)
    arena.words[map.OFFSET / 4] = 4 * slot
    kernel.beginBirths(8 * count, batch.stream, (batch.first + done) | 0, pool.born | 0)
    if (twin) twin(kernel, 8 * count)
    else sample(arena, batch, done, count)
    kernel.finishBirths(8 * count, done, batch.from !== batch.to, addsVelocity)
    writeStyles(pool, batch, slot, slot + count)
    pool.appendRun(batch.owner, count, least)
  }
  return true
}
