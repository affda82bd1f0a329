// The twins of src/forces/turbulence.ts and attractor.ts. Each adds to the acceleration of the rows up to `end`.
import { ACCELERATION, CELL, MIDDLE, ROW, VOLUME, VOLUME_EDGE } from '../../../src/simulation/simd/memory-map'
import { dot, mix, plus } from './vector'

const SAMPLE = 16
const LINE = SAMPLE * VOLUME_EDGE
const LAYER = LINE * VOLUME_EDGE
/** Added to a whole number, 1.5 × 2²³ leaves that number in the float's low bits. */
const TO_BITS: f32 = 12582912

function alongX(at: i32, share: f32): v128 {
  return mix(v128.load(at, VOLUME), v128.load(at, VOLUME + SAMPLE), share)
}

/** In two loops, so that the second can ask for several particles' samples before the first has come. */
export function turbulence(term: i32, end: i32): void {
  const shift = v128.load(term)
  const frequency = load<f32>(term, 16)
  const strength = load<f32>(term, 28)
  for (let row = 0; row < end; row += ROW) {
    const place = plus(shift, v128.load(row, MIDDLE), frequency)
    const corner = f32x4.floor(place)
    const cell = v128.and(f32x4.add(corner, f32x4.splat(TO_BITS)), i32x4.splat(VOLUME_EDGE - 2))
    const at =
      SAMPLE * i32x4.extract_lane(cell, 0) +
      LINE * i32x4.extract_lane(cell, 1) +
      LAYER * i32x4.extract_lane(cell, 2)
    v128.store(row, f32x4.sub(place, corner), CELL)
    store<i32>(row, at, CELL + 12)
  }
  for (let row = 0; row < end; row += ROW) {
    const at = load<i32>(row, CELL + 12)
    const x = load<f32>(row, CELL)
    const y = load<f32>(row, CELL + 4)
    const near = mix(alongX(at, x), alongX(at + LINE, x), y)
    const far = mix(alongX(at + LAYER, x), alongX(at + LAYER + LINE, x), y)
    v128.store(
      row,
      plus(v128.load(row, ACCELERATION), mix(near, far, load<f32>(row, CELL + 8)), strength),
      ACCELERATION,
    )
  }
}

export function attractor(term: i32, end: i32): void {
  for (let row = 0; row < end; row += ROW) {
    const toward = f32x4.sub(v128.load(term), v128.load(row, MIDDLE))
    const squared = dot(toward, toward)
    if (squared > load<f32>(term, 16)) continue
    const softened = squared + load<f32>(term, 12)
    const pull = load<f32>(term, 28) / (softened * sqrt<f32>(softened))
    v128.store(row, plus(v128.load(row, ACCELERATION), toward, pull), ACCELERATION)
  }
}
