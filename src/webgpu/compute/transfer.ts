// Between the device and a pool, when a field changes where it is simulated or a snapshot is asked for.
import {
  DEATH_MARGIN,
  BIRTH,
  ID,
  LIFETIME,
  MEMBER,
  MOTION,
  RECORD,
  type Attribute,
} from '../../simulation/pool/attributes.js'
import { interleave } from '../../simulation/pool/interleave.js'
import { isMember, NOBODY, ownerOf, sourceIndex } from '../../simulation/pool/owner.js'
import type { Pool } from '../../simulation/pool/pool.js'
import { ENDLESS } from '../../tsl/types.js'
import type { Run } from './birth-log.js'
import type { Timebase } from './birth-queue.js'
import type { DeviceBuffer } from './device-buffer.js'
import { strideOf, type ParticleBuffers } from './particle-buffers.js'
import type { SlotAllocator } from './slot-allocator.js'

const [BIRTH_AT, LIFETIME_AT, ID_AT] = [BIRTH, LIFETIME, ID].map((attribute) => RECORD.indexOf(attribute))

const bitsOf = ({ initial = 0, integer }: Attribute): number =>
  integer ? initial : new Int32Array(Float32Array.of(initial).buffer)[0]

function layoutOf({
  record,
  motion,
  extra,
  extraAttributes,
}: ParticleBuffers): [DeviceBuffer, readonly Attribute[]][] {
  const always: ReturnType<typeof layoutOf> = [
    [record, RECORD],
    [motion, MOTION],
  ]
  return extra ? [...always, [extra, extraAttributes]] : always
}

/** Moves a pool's particles into empty buffers. `elapsed` is the field's time. */
export function upload(pool: Pool, buffers: ParticleBuffers, slots: SlotAllocator, elapsed: number): void {
  const { birth, lifetime } = pool.columns
  const ring: number[] = []
  const members: number[][] = []
  pool.forEach((slot) => {
    const owner = pool.owner[slot]
    if (pool.lives(slot)) (isMember(owner) ? (members[sourceIndex(owner)] ??= []) : ring).push(slot)
  })
  slots.repack(ring.length)

  /** By slot on the device: the slot of the pool that it is filled from, or −1. */
  const origins = new Int32Array(buffers.fixed + Math.min(ring.length, buffers.ring)).fill(-1)
  const place = (from: number[], start: number): Run => {
    origins.set(from, start)
    const run = { count: from.length, time: elapsed, interval: 0, shortest: Infinity, longest: 0 }
    for (const slot of from) {
      const left = birth[slot] + lifetime[slot] - pool.now
      run.shortest = Math.min(run.shortest, left)
      run.longest = Math.max(run.longest, left)
      if (left === Infinity) lifetime[slot] = ENDLESS
    }
    return run
  }
  for (const block of slots.populations.blocks) {
    const { count, shortest, longest } = place(members[block.source]?.slice(0, block.size) ?? [], block.start)
    Object.assign(block, { members: count, until: elapsed + longest, mortal: shortest < Infinity })
  }
  slots.adopt(place(ring.slice(Math.max(0, ring.length - buffers.ring)), buffers.fixed))

  for (const [buffer, attributes] of pool.held > 0 ? layoutOf(buffers) : []) {
    const stride = strideOf(attributes.length)
    const all = new Int32Array(pool.slots * stride)
    interleave(pool, attributes, 0, pool.slots, all, stride)
    const words = new Int32Array(origins.length * stride)
    for (let to = 0; to < origins.length; to++)
      for (let i = 0; i < stride && origins[to] >= 0; i++)
        words[to * stride + i] = all[origins[to] * stride + i]
    buffer.write(words)
  }
  pool.clear()
  pool.compact(1)
}

/** Appends particles to a pool, in birth order. Those of `others` that it has a column for get their initial value. */
export type AppendTo = (pool: Pool, others?: readonly Attribute[]) => void

/** Reads back the particles that are alive at the call. */
export async function download(
  buffers: ParticleBuffers,
  slots: SlotAllocator,
  { now, born }: Timebase,
): Promise<AppendTo> {
  const { fixed, ring, tail, span } = buffers
  const blocks = slots.populations.blocks.map((block) => ({ ...block }))
  const layout = layoutOf(buffers)
  const contents = (await Promise.all(layout.map(([buffer]) => buffer.read()))).map(
    (bytes) => new Int32Array(bytes),
  )
  const times = new Float32Array(contents[0].buffer)

  const living: { slot: number; owner: number; member: number; age: number }[] = []
  const take = (slot: number, owner: number, member: number): void => {
    const at = slot * RECORD.length
    if (times[at + LIFETIME_AT] > ENDLESS / 2) times[at + LIFETIME_AT] = Infinity
    if (times[at + BIRTH_AT] + times[at + LIFETIME_AT] > now + DEATH_MARGIN)
      living.push({ slot, owner, member, age: (born - contents[0][at + ID_AT]) >>> 0 })
  }
  for (const { source, start, members } of blocks)
    for (let i = 0; i < members; i++) take(start + i, source < 0 ? NOBODY : ownerOf(source, true), i)
  for (let i = 0; i < span; i++) take(fixed + ((tail + i) % ring), NOBODY, -1)
  living.sort((a, b) => b.age - a.age)

  return (pool, others = []) => {
    const columns = new Map<Attribute, (particle: (typeof living)[number]) => number>()
    for (const attribute of others) {
      const initial = bitsOf(attribute)
      columns.set(attribute, () => initial)
    }
    layout.forEach(([, attributes], i) => {
      const stride = strideOf(attributes.length)
      attributes.forEach((attribute, part) =>
        columns.set(attribute, ({ slot }) => contents[i][slot * stride + part]),
      )
    })
    // An optional column that no particle has a value in stays out of the pool.
    for (const [attribute, read] of columns) {
      const initial = bitsOf(attribute)
      if (living.some((particle) => read(particle) !== initial)) pool.use([attribute])
    }
    if (living.some(({ owner }) => owner !== NOBODY)) pool.use([MEMBER])
    columns.set(MEMBER, ({ member }) => member)

    pool.compact(Math.max(1, pool.slots, pool.held + living.length))
    const targets = living.map(({ owner }) => pool.append(owner))
    for (const [attribute, read] of columns) {
      const words = pool.column(attribute)?.words
      if (words) living.forEach((particle, i) => (words[targets[i]] = read(particle)))
    }
    for (const slot of targets) pool.schedule(slot)
  }
}
