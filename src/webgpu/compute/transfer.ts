// Between the device and a pool, when a field changes where it is simulated or a snapshot is asked for.
import type { Field } from '../../simulation/field.js'
import { BIRTH, DEATH_MARGIN, ID, LIFETIME, NOBODY, STRIDE } from '../../simulation/pool/layout.js'
import { Pool } from '../../simulation/pool/pool.js'
import type { Column } from '../../simulation/pool/ring.js'
import { ENDLESS } from '../../tsl/types.js'
import type { Colonies } from './colonies.js'
import { HOME_BYTES, SLOT_BYTES, type Columns } from './columns.js'
import type { Run } from './ledger.js'

const HOME_WIDTH = HOME_BYTES / 4

/** Copies one slot's first `count` values between arrays of the given widths. */
function copy(
  from: Int32Array,
  slot: number,
  width: number,
  to: Int32Array,
  at: number,
  count: number,
): void {
  for (let i = 0; i < count; i++) to[at + i] = from[slot * width + i]
}

/** The particles that are alive at the call, as a pool in birth order. */
export async function download(field: Field, columns: Columns, colonies: Colonies): Promise<Pool> {
  const pool = new Pool()
  const { born, epoch, now } = field.pool
  Object.assign(pool, { born, epoch, now })
  const { fixed, ring, tail, span } = columns
  const owners = [...colonies.bySource].map(([source, { start, members }]) => ({
    owner: field.sources[source.index] === source ? 2 * source.index + 1 : NOBODY,
    start,
    members,
  }))
  const buffers = await Promise.all([columns.record.read(), columns.motion.read(), columns.homes?.read()])
  const [record, motion, homes] = buffers.map((bytes) => bytes && new Int32Array(bytes))
  const times = new Float32Array(record!.buffer)

  const living: { slot: number; owner: number; member: number; age: number }[] = []
  const take = (slot: number, owner: number, member: number): void => {
    const at = slot * STRIDE
    if (times[at + LIFETIME] > ENDLESS / 2) times[at + LIFETIME] = Infinity
    if (times[at + BIRTH] + times[at + LIFETIME] > now + DEATH_MARGIN)
      living.push({ slot, owner, member, age: (born - record![at + ID]) >>> 0 })
  }
  for (const { owner, start, members } of owners) for (let i = 0; i < members; i++) take(start + i, owner, i)
  for (let i = 0; i < span; i++) take(fixed + ((tail + i) % ring), NOBODY, -1)

  if (homes) pool.homes = pool.addColumn(3)
  const members = (pool.members = pool.addColumn(1))
  pool.compact(Math.max(1, living.length))
  for (const { slot, owner, member } of living.sort((a, b) => b.age - a.age)) {
    const to = pool.append(owner)
    copy(record!, slot, STRIDE, pool.record.words, to * STRIDE, STRIDE)
    copy(motion!, slot, STRIDE, pool.motion.words, to * STRIDE, STRIDE)
    if (homes) copy(homes, slot, HOME_WIDTH, pool.homes!.words, 3 * to, 3)
    members.words[to] = member
  }
  return pool
}

/** Appends what `download` gave to the field's own pool. */
export function adopt({ pool, sources }: Field, from: Pool): void {
  if (from.owner.some((owner) => owner !== NOBODY && sources[owner >> 1])) pool.members ??= pool.addColumn(1)
  pool.compact(Math.max(pool.slots, pool.held + from.held))
  from.forEach((slot) => {
    const source = from.owner[slot] & 1 ? sources[from.owner[slot] >> 1] : undefined
    const to = pool.append(source ? from.owner[slot] : NOBODY)
    if (source) source.standing.members++
    for (const name of ['record', 'motion', 'homes', 'members'] as const) {
      const [column, target] = [from[name], pool[name]]
      if (column && target)
        copy(column.words, slot, column.width, target.words, to * target.width, target.width)
    }
    pool.schedule(to)
  })
}

/** Sends some of a pool's slots to a row of the device's. Returns a run that covers their lifetimes. */
export function upload(
  { pool, clock }: Field,
  slots: readonly number[],
  columns: Columns,
  start: number,
): Run {
  const gather = (column: Column, width: number): Int32Array => {
    const words = new Int32Array(slots.length * width)
    slots.forEach((slot, i) => copy(column.words, slot, column.width, words, i * width, column.width))
    return words
  }
  const record = new Float32Array(gather(pool.record, STRIDE).buffer)
  const run = { count: slots.length, time: clock.elapsed, interval: 0, shortest: Infinity, longest: 0 }
  for (let at = 0; at < record.length; at += STRIDE) {
    const left = record[at + BIRTH] + record[at + LIFETIME] - pool.now
    run.shortest = Math.min(run.shortest, left)
    run.longest = Math.max(run.longest, left)
    if (left === Infinity) record[at + LIFETIME] = ENDLESS
  }
  columns.record.write(record, start * SLOT_BYTES)
  columns.motion.write(gather(pool.motion, STRIDE), start * SLOT_BYTES)
  if (pool.homes) columns.homes?.write(gather(pool.homes, HOME_WIDTH), start * HOME_BYTES)
  return run
}
