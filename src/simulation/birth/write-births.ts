// A particle's values are drawn from its key alone. So they can be drawn again later, which is how a standing
// population takes a new shape or colour.
import * as channel from '../../math/random.js'
import type { Birth, Formation, Module } from '../module.js'
import { MEMBER, type Attribute } from '../pool/attributes.js'
import type { Pool } from '../pool/pool.js'
import { identity, type SpawnBatch } from './batch.js'
import { aim, ShapePoint } from './shape.js'
import type { SpawnParams } from './spawn-params.js'

// Numbers pass between the functions in these, since V8 would box them as arguments.
export const point = /* @__PURE__ */ new ShapePoint()
const cone = { top: 1, bottom: 0.5 }
const between = /* @__PURE__ */ identity()
/** The matrix that the particle starts from, how far through the batch's move that is, and its mean scale. */
const pose = { matrix: between, blend: 0.5, scale: 0.5 }
const birth = { slot: 0, batch: undefined as never, point, matrix: between } as Birth
const moment = { key: 0, time: 0.5 }
const floats = /* @__PURE__ */ new Float32Array(4)
const bits = /* @__PURE__ */ new Int32Array(floats.buffer)

/** `floats[index]` as a half float. three's converter takes a double, which would be boxed on each call. */
function half(index: number): number {
  const magnitude = bits[index] & 0x7fffffff
  if (magnitude < 0x38800000) return 0
  return ((bits[index] >>> 16) & 0x8000) | Math.min(0x7bff, (magnitude - 0x37fff000) >> 13)
}

function takePose({ from, to }: SpawnBatch): void {
  const m = (pose.matrix = from === to ? to : between)
  if (from !== to) for (let i = 0; i < 15; i++) m[i] = from[i] + (to[i] - from[i]) * pose.blend
  let sum = 0
  for (let i = 0; i < 12; i += 4) sum += Math.sqrt(m[i] * m[i] + m[i + 1] * m[i + 1] + m[i + 2] * m[i + 2])
  pose.scale = sum / 3
}

/** Draws the ranges and the shape for `point.key`. The place is then in the config's space; the direction is not. */
function draw(batch: SpawnBatch, index: number): void {
  const { params, spread } = batch
  const { shape, ranged, drawn, least, width } = params
  const key = point.key | 0
  for (let k = 0; k < ranged.length; k++) {
    const i = ranged[k]
    drawn[i] = least[i] + width[i] * channel.random(key, i)
  }
  shape.draw(point, batch, index, pose.matrix)
  if (spread < 0) return
  // Its own key, or the direction would be tied to the place that the same channels gave.
  point.key = channel.hash(key)
  point.along = -1
  point.arc = 1
  cone.bottom = Math.cos(spread)
  aim(point, cone)
}

export function writeColor({ columns }: Pool, slot: number, { params, tint }: SpawnBatch): void {
  const { palette, drawn, blended } = params
  const color = 3 * (drawn[channel.COLOR] | 0)
  const next = blended ? 3 : color
  const blend = drawn[channel.COLOR]
  floats[0] = (palette[color] + (palette[next] - palette[color]) * blend) * tint[0] * point.r
  floats[1] = (palette[color + 1] + (palette[next + 1] - palette[color + 1]) * blend) * tint[1] * point.g
  floats[2] = (palette[color + 2] + (palette[next + 2] - palette[color + 2]) * blend) * tint[2] * point.b
  columns.redGreen[slot] = half(0) | (half(1) << 16)
  columns.blueOpacity[slot] = half(2) | ((drawn[channel.OPACITY] * 0xffff + 0.5) << 16)
}

export function writeTurnAndMass(
  { columns: { turn, mass } }: Pool,
  slot: number,
  { params: { drawn } }: SpawnBatch,
): void {
  if (mass) mass[slot] = drawn[channel.MASS]
  if (!turn) return
  floats[3] = drawn[channel.SPIN]
  turn[slot] = (Math.floor(drawn[channel.ANGLE] * (0x8000 / Math.PI) + 0.5) & 0xffff) | (half(3) << 16)
}

function writeHome({ columns: { homeX, homeY, homeZ } }: Pool, slot: number, { home }: SpawnBatch): void {
  if (!homeX) return
  homeX[slot] = home ? home[0] : point.x
  homeY![slot] = home ? home[1] : point.y
  homeZ![slot] = home ? home[2] : point.z
}

/**
 * Appends a batch to the pool, each particle as it is at the moment of its birth.
 * With a `softLimit`, the chance of a birth falls smoothly from 1 at half that many particles to 0 at that many.
 */
export function writeBirths(
  pool: Pool,
  batch: SpawnBatch,
  softLimit: number,
  initializers: readonly Module[],
): void {
  const { count, stream, first, member, carried } = batch
  const { drawn, least, width, addsVelocity, colored, config } = batch.params
  const { columns } = pool
  const { vx, vy, vz, redGreen, blueOpacity } = columns
  const curves = batch.params.overDuration?.births
  const moving = batch.from !== batch.to
  if (!moving) takePose(batch)
  batch.params.shape.order?.plan(batch)
  for (let i = 0, previous = -1; i < count; i++) {
    const key = (point.key = channel.keyOf(stream, first + i))
    if (softLimit > 0) {
      const room = Math.min(1, 2 - (2 * pool.held) / softLimit)
      if (room <= 0) return
      if (channel.random(key, channel.ADMISSION) >= room * room * (3 - 2 * room)) continue
    }
    if (moving) {
      pose.blend = Math.max(0, Math.min(1, batch.blend + i * batch.blendStep))
      takePose(batch)
    }
    point.time = batch.time + i * batch.interval
    if (batch.staggered && batch.params.longestLife < Infinity)
      point.time -=
        (least[channel.LIFETIME] + width[channel.LIFETIME] * channel.random(key, channel.LIFETIME)) *
        channel.random(key, channel.STAGGER)
    draw(batch, i)
    if (curves) {
      moment.key = key
      moment.time = batch.time + i * batch.interval - batch.began
      curves.apply(moment, batch.params, point)
    }

    const slot = pool.append(batch.owner)
    const lifetime = (columns.lifetime[slot] = drawn[channel.LIFETIME])
    const lived = batch.staggered && lifetime < Infinity ? lifetime * channel.random(key, channel.STAGGER) : 0
    columns.moment[slot] = columns.birth[slot] =
      Math.min(pool.now, batch.time + i * batch.interval - pool.epoch) - lived
    columns.key[slot] = key
    columns.id[slot] = pool.born++
    columns.size[slot] = drawn[channel.SIZE] * pose.scale
    columns.x[slot] = point.x
    columns.y[slot] = point.y
    columns.z[slot] = point.z
    pool.schedule(slot)
    if (colored || previous < 0 || initializers.length > 0) writeColor(pool, slot, batch)
    else {
      redGreen[slot] = redGreen[previous]
      blueOpacity[slot] = blueOpacity[previous]
    }
    previous = slot
    writeTurnAndMass(pool, slot, batch)
    if (columns.member) columns.member[slot] = member + i
    if (columns.homeX) writeHome(pool, slot, batch)

    const m = pose.matrix
    const speed = drawn[channel.SPEED]
    const { dx, dy, dz } = point
    vx[slot] = speed * (m[0] * dx + m[4] * dy + m[8] * dz)
    vy[slot] = speed * (m[1] * dx + m[5] * dy + m[9] * dz)
    vz[slot] = speed * (m[2] * dx + m[6] * dy + m[10] * dz)
    const frame = batch.velocityFrame ?? m
    for (let axis = 0; addsVelocity && axis < 3; axis++) {
      ;(axis === 0 ? vx : axis === 1 ? vy : vz)[slot] +=
        frame[axis] * drawn[channel.VELOCITY] +
        frame[4 + axis] * drawn[channel.VELOCITY + 1] +
        frame[8 + axis] * drawn[channel.VELOCITY + 2] +
        config.inheritVelocity * carried[axis]
    }
    for (let k = 0; k < initializers.length; k++) {
      birth.slot = slot
      birth.batch = batch
      birth.matrix = m
      initializers[k].born!(birth)
    }
  }
}

/** Gives the newest `count` particles one of the features' values that has a column. */
export function writeValue(pool: Pool, value: Attribute, { values }: SpawnParams, count: number): void {
  const floats = pool.column(value)!.floats
  let range: SpawnParams['values'][number] | undefined
  for (let i = 0; i < values.length; i++) if (values[i].attribute === value) range = values[i]
  for (let index = pool.span - count; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (!range) floats[slot] = value.initial ?? 0
    else floats[slot] = range.least + range.width * channel.random(pool.columns.key[slot], range.channel)
  }
}

function tellRedrawn(modules: readonly Module[], slot: number, batch: SpawnBatch): void {
  birth.slot = slot
  birth.batch = batch
  birth.matrix = pose.matrix
  for (let k = 0; k < modules.length; k++) modules[k].redrawn?.(birth)
}

/** See `Spawner.redraw`. */
export function redrawMembers(
  pool: Pool,
  batch: SpawnBatch,
  restyle: boolean,
  renumber: boolean,
  carry: boolean,
  modules: readonly Module[],
  formation?: Formation,
): void {
  const { shape, drawn, values } = batch.params
  if (renumber) pool.use([MEMBER])
  if (restyle) pool.use(values.map(({ attribute }) => attribute))
  const unused = restyle
    ? pool.attributes.filter((each) => 'range' in each && !batch.params.attributes.includes(each))
    : []
  const { key, size, member, birth: born, x, y, z, homeX, homeY, homeZ } = pool.columns
  takePose(batch)
  batch.member = 0
  shape.order?.plan(batch)
  for (let index = 0, number = 0; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (pool.owner[slot] !== batch.owner) continue
    if (renumber) member![slot] = number++
    point.key = key[slot]
    point.time = pool.epoch + born[slot]
    draw(batch, member ? member[slot] : 0)
    if (formation) {
      birth.slot = slot
      birth.batch = batch
      birth.matrix = pose.matrix
      formation.place(birth)
    }
    if (carry) {
      x[slot] = point.x + (x[slot] - homeX![slot])
      y[slot] = point.y + (y[slot] - homeY![slot])
      z[slot] = point.z + (z[slot] - homeZ![slot])
    }
    writeHome(pool, slot, batch)
    if (!restyle) continue
    moment.key = key[slot]
    moment.time = point.time - batch.began
    batch.params.overDuration?.births?.apply(moment, batch.params, point)
    size[slot] = drawn[channel.SIZE] * pose.scale
    writeColor(pool, slot, batch)
    for (const attribute of unused) pool.column(attribute)!.floats[slot] = attribute.initial ?? 0
    for (const { attribute, least, width, channel: own } of values)
      pool.column(attribute)!.floats[slot] = least + width * channel.random(key[slot], own)
    tellRedrawn(modules, slot, batch)
  }
  if (restyle || carry || formation) pool.revision++
}
