// The twin of src/simulation/birth/write-births.ts. The hashes go four at a time. The rest goes two at a time in 64 bits
// and in the reference's order, so that a particle is the same whichever of the two gives birth to it.
// A run goes through `beginBirths`, the passes of its shape, and `finishBirths`. `end` is its bytes in a wide lane array.
import { LIFETIME, SIZE, SPEED, VELOCITY } from '../../math/channels'
import * as map from '../memory-map'
import { column } from './chunk'
import { keyOf, randomBits } from './random'
import { lowHalves } from './vector'

/** One of the batch's numbers, in both lanes. */
function given(address: i32): v128 {
  return v128.load64_splat(address)
}

/** a + b · c */
export function plusProduct(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(a, f64x2.mul(b, c))
}

export function fill(end: i32, lanes: i32, value: f64): void {
  for (let pair = 0; pair < end; pair += 16) v128.store(lanes + pair, f64x2.splat(value))
}

/** Fills a wide lane array with least + width · random(key, channel). */
export function draw(end: i32, lanes: i32, channel: i32, least: f64, width: f64): void {
  if (width == 0) return fill(end, lanes, least)
  const from = f64x2.splat(least)
  const step = f64x2.splat(width / 0x1000000)
  for (let pair = 0; pair < end; pair += 32) {
    const bits = randomBits(v128.load(pair >> 1, map.KEYS), channel)
    const high = f64x2.shuffle(bits, bits, 1, 1)
    v128.store(lanes + pair, plusProduct(from, step, f64x2.convert_low_i32x4_s(bits)))
    v128.store(lanes + pair, plusProduct(from, step, f64x2.convert_low_i32x4_s(high)), 16)
  }
}

function drawRange(end: i32, lanes: i32, channel: i32): void {
  draw(end, lanes, channel, load<f64>(8 * channel, map.LEAST), load<f64>(8 * channel, map.WIDTH))
}

/** Writes four births to a column. The slots after the run's may hold the oldest particles, so they are kept. */
function put(address: i32, pair: i32, end: i32, values: v128): void {
  const at = address + (pair >> 1)
  if (pair + 32 > end)
    values = v128.bitselect(values, v128.load(at), i32x4.lt_s(i32x4(0, 8, 16, 24), i32x4.splat(end - pair)))
  v128.store(at, values)
}

/** Rounds a wide lane array to 32 bits, into the column that memory-map.ts names. */
function narrow(end: i32, lanes: i32, name: i32): void {
  const address = column(name)
  for (let pair = 0; pair < end; pair += 32) {
    const low = f32x4.demote_f64x2_zero(v128.load(lanes + pair))
    put(address, pair, end, lowHalves(low, f32x4.demote_f64x2_zero(v128.load(lanes + pair, 16))))
  }
}

/** Gives the births from number `first` of a stream their keys and ids, and starts each at the origin, along +y. */
export function beginBirths(end: i32, stream: i32, first: i32, id: i32): void {
  for (let pair = 0; pair < end; pair += 32) {
    const index = i32x4.add(i32x4.splat(pair >> 3), i32x4(0, 1, 2, 3))
    const keys = keyOf(i32x4.splat(stream), i32x4.add(i32x4.splat(first), index))
    v128.store(pair >> 1, keys, map.KEYS)
    put(column(map.KEY), pair, end, keys)
    put(column(map.ID), pair, end, i32x4.add(i32x4.splat(id), index))
  }
  for (let axis = 0; axis < 3; axis++) {
    fill(end, map.PLACE + axis * map.WIDE, 0)
    fill(end, map.DIRECTION + axis * map.WIDE, axis == 1 ? 1 : 0)
  }
}

/** start + i · step, where i is each birth's place in its batch. `skipped` came before this run. */
function progress(pair: i32, skipped: i32, start: i32, step: i32): v128 {
  const index = f64x2.add(f64x2.splat(f64(skipped + (pair >> 3))), f64x2(0, 1))
  return plusProduct(given(start), index, given(step))
}

function element(pair: i32, index: i32): v128 {
  return v128.load(pair + index * map.WIDE, map.POSE)
}

function axisLength(pair: i32, first: i32): v128 {
  const x = element(pair, first)
  const y = element(pair, first + 1)
  const z = element(pair, first + 2)
  return f64x2.sqrt(plusProduct(plusProduct(f64x2.mul(x, x), y, y), z, z))
}

/** Each birth's matrix, with its mean scale as the last element. */
function findPoses(end: i32, skipped: i32): void {
  for (let pair = 0; pair < end; pair += 16) {
    const reached = progress(pair, skipped, map.BLEND, map.BLEND_STEP)
    const blend = f64x2.max(f64x2.splat(0), f64x2.min(f64x2.splat(1), reached))
    for (let i = 0; i < 15; i++) {
      const from = given(map.FROM + 8 * i)
      v128.store(
        pair + i * map.WIDE,
        plusProduct(from, f64x2.sub(given(map.TO + 8 * i), from), blend),
        map.POSE,
      )
    }
    const sum = f64x2.add(f64x2.add(axisLength(pair, 0), axisLength(pair, 4)), axisLength(pair, 8))
    v128.store(pair + 15 * map.WIDE, f64x2.div(sum, f64x2.splat(3)), map.POSE)
  }
}

/** One axis of a vector of wide lane arrays, turned by the matrix at `pose`. */
function turned(vector: i32, pose: i32, axis: i32): v128 {
  const x = f64x2.mul(element(pose, axis), v128.load(vector))
  const y = plusProduct(x, element(pose, 4 + axis), v128.load(vector, map.WIDE))
  return plusProduct(y, element(pose, 8 + axis), v128.load(vector, 2 * map.WIDE))
}

/** Draws the ranges, and writes each birth's times, size, place and velocity to the pool. */
export function finishBirths(end: i32, skipped: i32, moving: bool, addsVelocity: bool): void {
  // An emitter that stands still has one pose for all.
  const poses = moving ? -1 : 0
  findPoses(moving ? end : min(end, 16), skipped)

  for (let pair = 0; pair < end; pair += 16) {
    const time = f64x2.sub(progress(pair, skipped, map.TIME, map.INTERVAL), given(map.EPOCH))
    v128.store(pair, f64x2.pmin(given(map.NOW), time), map.RESULT)
  }
  narrow(end, map.RESULT, map.BIRTH)
  narrow(end, map.RESULT, map.MOMENT)
  drawRange(end, map.RESULT, LIFETIME)
  narrow(end, map.RESULT, map.LIFETIME)
  drawRange(end, map.DRAWN, SIZE)
  for (let pair = 0; pair < end; pair += 16)
    v128.store(pair, f64x2.mul(v128.load(pair, map.DRAWN), element(pair & poses, 15)), map.RESULT)
  narrow(end, map.RESULT, map.SIZE)

  for (let axis = 0; axis < 3; axis++) {
    for (let pair = 0; pair < end; pair += 16) {
      const place = f64x2.add(turned(map.PLACE + pair, pair & poses, axis), element(pair & poses, 12 + axis))
      v128.store(pair, place, map.RESULT)
    }
    narrow(end, map.RESULT, map.X + 4 * axis)
  }

  drawRange(end, map.DRAWN, SPEED)
  // The places are done with, so their lanes take the `velocity`.
  for (let axis = 0; addsVelocity && axis < 3; axis++)
    drawRange(end, map.PLACE + axis * map.WIDE, VELOCITY + axis)
  for (let axis = 0; axis < 3; axis++) {
    for (let pair = 0; pair < end; pair += 16) {
      let velocity = f64x2.mul(v128.load(pair, map.DRAWN), turned(map.DIRECTION + pair, pair & poses, axis))
      if (addsVelocity) {
        const added = f64x2.add(turned(map.PLACE + pair, pair & poses, axis), given(map.INHERITED + 8 * axis))
        velocity = f64x2.add(f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(velocity)), added)
      }
      v128.store(pair, velocity, map.RESULT)
    }
    narrow(end, map.RESULT, map.VX + 4 * axis)
  }
}
