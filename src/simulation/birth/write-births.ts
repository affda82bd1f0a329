import * as channel from '../../math/random.js'
import { BIRTH, ID, KEY, LIFETIME, MASS, MOMENT, STRIDE, VELOCITY } from '../pool/layout.js'
import type { Pool } from '../pool/pool.js'
import type { SpawnBatch } from './batch.js'
import { draw } from './draw.js'

/**
 * Appends a batch to the pool, each particle as it is at the moment of its birth.
 * With a `softLimit`, the chance of a birth falls smoothly from 1 at half that many particles to 0 at that many.
 */
export function writeBirths(pool: Pool, batch: SpawnBatch, softLimit: number): void {
  const { count, stream, first, member, carried } = batch
  const { point } = draw
  const { values, launched, config } = batch.params
  const motion = pool.motion.floats
  const record = pool.record.floats
  const words = pool.record.words
  const moving = batch.from !== batch.to
  if (!moving) draw.pose(batch)

  for (let i = 0; i < count; i++) {
    const key = channel.keyOf(stream, first + i)
    if (softLimit > 0) {
      const room = Math.min(1, 2 - (2 * pool.held) / softLimit)
      if (room <= 0) return
      if (channel.random(key, channel.ADMISSION) >= room * room * (3 - 2 * room)) continue
    }
    if (moving) {
      draw.blend = Math.max(0, Math.min(1, batch.blend + i * batch.blendStep))
      draw.pose(batch)
    }
    point.key = key
    draw.sample(batch, member < 0 ? -1 : member + i)

    const slot = pool.append(batch.owner)
    const at = slot * STRIDE
    const lifetime = values[channel.LIFETIME]
    const lived = batch.staggered && lifetime < Infinity ? lifetime * channel.random(key, channel.STAGGER) : 0
    motion[at + MOMENT] = record[at + BIRTH] =
      Math.min(pool.now, batch.time + i * batch.interval - pool.epoch) - lived
    record[at + LIFETIME] = lifetime
    words[at + KEY] = key
    words[at + ID] = pool.born++
    pool.schedule(slot)
    draw.writeStyle(pool, slot, batch)
    draw.writeTurn(pool, slot, batch)
    draw.writeHome(pool, slot)
    if (pool.members) pool.members.words[slot] = member + i

    motion[at] = point.x
    motion[at + 1] = point.y
    motion[at + 2] = point.z
    motion[at + MASS] = values[channel.MASS]
    const m = draw.matrix
    const speed = values[channel.SPEED]
    const { dx, dy, dz } = point
    motion[at + VELOCITY] = speed * (m[0] * dx + m[4] * dy + m[8] * dz)
    motion[at + VELOCITY + 1] = speed * (m[1] * dx + m[5] * dy + m[9] * dz)
    motion[at + VELOCITY + 2] = speed * (m[2] * dx + m[6] * dy + m[10] * dz)
    if (!launched) continue
    const frame = batch.velocityFrame ?? m
    for (let axis = 0; axis < 3; axis++) {
      motion[at + VELOCITY + axis] +=
        frame[axis] * values[channel.VELOCITY] +
        frame[4 + axis] * values[channel.VELOCITY + 1] +
        frame[8 + axis] * values[channel.VELOCITY + 2] +
        config.inheritVelocity * carried[axis]
    }
  }
}
