import { accelerate, position, table, uniform } from '../../../simd/assembly/chunk'
import {
  add,
  addScaled,
  div,
  highHalves,
  highLanes,
  lowHalves,
  lowLanes,
  splat,
  sub,
} from '../../../simd/assembly/vector'
import { LANES, SCRATCH } from '../../../simd/memory-map'

/** Samples along an edge of `packedCurlVolume`, and its bytes from one line, and one layer, to the next. */
const EDGE = 33
const LINE = 8 * EDGE
const LAYER = LINE * EDGE

/** Where in the volume each particle's cell is, then four lane arrays with the weights of two of its corners each. */
const CELL = SCRATCH
const WEIGHTS = CELL + LANES
/** x, y, z and nothing, of one particle after another. */
const SAMPLES = WEIGHTS + 4 * LANES

/** Added to a number, 1.5 × 2²³ leaves the nearest whole one in the float's low bits. */
const TO_BITS: f32 = 12582912
/** A cell's eight weights add up to this. */
const WHOLE = 0x7fff

/** How far across its cell a coordinate is, out of `WHOLE`, in the high half of each lane. */
function across(place: v128, corner: v128): v128 {
  return i32x4.shl(addScaled(splat(TO_BITS), sub(place, corner), splat(f32(WHOLE))), 16)
}

function inBothHalves(high: v128): v128 {
  return v128.or(high, i32x4.shr_u(high, 16))
}

function wrapped(corner: v128): v128 {
  return v128.and(add(corner, splat(TO_BITS)), i32x4.splat(EDGE - 2))
}

/** The weighted sum of four corners: two along x from `cell`, on each of two lines. */
function face(cell: i32, weights: i32): v128 {
  const low = v128.load(cell)
  const high = v128.load(cell, LINE)
  return i32x4.add(
    i32x4.dot_i16x8_s(
      i16x8.shuffle(low, high, 0, 8, 1, 9, 2, 10, 3, 11),
      v128.load32_splat(weights, WEIGHTS),
    ),
    i32x4.dot_i16x8_s(
      i16x8.shuffle(low, high, 4, 12, 5, 13, 6, 14, 7, 15),
      v128.load32_splat(weights, WEIGHTS + LANES),
    ),
  )
}

/** In three loops, so that the second can ask for many particles' samples before the first has come. */
export function apply(end: i32): void {
  const volume = table()
  const shiftX = uniform(0)
  const shiftY = uniform(1)
  const shiftZ = uniform(2)
  const frequency = uniform(3)
  for (let quad = 0; quad < end; quad += 16) {
    const x = addScaled(shiftX, position(quad, 0), frequency)
    const y = addScaled(shiftY, position(quad, 1), frequency)
    const z = addScaled(shiftZ, position(quad, 2), frequency)
    const left = f32x4.floor(x)
    const bottom = f32x4.floor(y)
    const back = f32x4.floor(z)
    const line = i32x4.add(
      i32x4.dot_i16x8_s(wrapped(bottom), i32x4.splat(LINE)),
      i32x4.dot_i16x8_s(wrapped(back), i32x4.splat(LAYER)),
    )
    v128.store(quad, i32x4.add(line, i32x4.shl(wrapped(left), 3)), CELL)

    // The whole is shared out along y, then z, then x, so that rounding loses none of it.
    const alongY = v128.xor(inBothHalves(across(y, bottom)), i32x4.splat(WHOLE))
    const far = i16x8.q15mulr_sat_s(alongY, inBothHalves(across(z, back)))
    const near = i16x8.sub(alongY, far)
    const right = inBothHalves(across(x, left))
    const nearRight = i16x8.q15mulr_sat_s(near, right)
    const farRight = i16x8.q15mulr_sat_s(far, right)
    v128.store(quad, i16x8.sub(near, nearRight), WEIGHTS)
    v128.store(quad, nearRight, WEIGHTS + LANES)
    v128.store(quad, i16x8.sub(far, farRight), WEIGHTS + 2 * LANES)
    v128.store(quad, farRight, WEIGHTS + 3 * LANES)
  }
  for (let at = 0; at < end; at += 4) {
    const cell = volume + load<i32>(at, CELL)
    v128.store(4 * at, i32x4.add(face(cell, at), face(cell + LAYER, at + 2 * LANES)), SAMPLES)
  }
  const strength = div(uniform(4), splat(f32(WHOLE)))
  for (let quad = 0; quad < end; quad += 16) {
    const first = v128.load(4 * quad, SAMPLES)
    const second = v128.load(4 * quad, SAMPLES + 16)
    const third = v128.load(4 * quad, SAMPLES + 32)
    const fourth = v128.load(4 * quad, SAMPLES + 48)
    const front = lowLanes(first, second)
    const rear = lowLanes(third, fourth)
    const x = f32x4.convert_i32x4_s(lowHalves(front, rear))
    const y = f32x4.convert_i32x4_s(highHalves(front, rear))
    const z = f32x4.convert_i32x4_s(lowHalves(highLanes(first, second), highLanes(third, fourth)))
    accelerate(quad, x, y, z, strength)
  }
}
