// The twin of src/simulation/pack-stream.ts.
import { EXTENT, MASS, MOMENT, OFFSET, VX, VY, VZ, X, Y, Z } from '../memory-map'
import { column } from './chunk'
import { held, owners } from './step'
import { add, highHalves, highLanes, lengthSquared, lowHalves, lowLanes, splat } from './vector'

/** Writes x, y, z, w of each of four particles. One with no bit in `lanes` is written over by the next. */
export function scatter(out: i32, stride: i32, lanes: i32, x: v128, y: v128, z: v128, w: v128): i32 {
  v128.store(out, lowHalves(lowLanes(x, y), lowLanes(z, w)))
  v128.store((out += stride * (lanes & 1)), highHalves(lowLanes(x, y), lowLanes(z, w)))
  v128.store((out += stride * ((lanes >> 1) & 1)), lowHalves(highLanes(x, y), highLanes(z, w)))
  v128.store((out += stride * ((lanes >> 2) & 1)), highHalves(highLanes(x, y), highLanes(z, w)))
  return out + stride * (lanes >> 3)
}

/** A hole becomes NaN, which widens nothing. */
function widen(axis: i32, values: v128, holes: v128): void {
  const given = v128.or(values, holes)
  v128.store(16 * axis, f32x4.pmin(v128.load(16 * axis, EXTENT), given), EXTENT)
  v128.store(16 * axis, f32x4.pmax(v128.load(16 * axis, EXTENT + 48), given), EXTENT + 48)
}

/**
 * Packs the slots that are from `from` up to `to` bytes after `OFFSET`, `stride` bytes apart, and widens the extent.
 * Returns where the stream then ends. It may write one item past that. See `Accelerator.pack` for a stride of 0.
 */
export function pack(from: i32, to: i32, out: i32, stride: i32): i32 {
  const owner = owners()
  const xs = column(X)
  const ys = column(Y)
  const zs = column(Z)
  let slots = add(splat(f32(load<i32>(OFFSET) >> 2)), f32x4(0, 1, 2, 3))
  for (let quad = 0; quad < to; quad += 16, slots = add(slots, splat(4))) {
    const living = held(owner, quad, from, to)
    const lanes = i32x4.bitmask(living)
    const holes = v128.not(living)
    const x = v128.load(xs + quad)
    const y = v128.load(ys + quad)
    const z = v128.load(zs + quad)
    widen(0, x, holes)
    widen(1, y, holes)
    widen(2, z, holes)
    if (stride != 16) {
      const vx = v128.load(column(VX) + quad)
      const vy = v128.load(column(VY) + quad)
      const vz = v128.load(column(VZ) + quad)
      const squared = v128.or(lengthSquared(vx, vy, vz), holes)
      v128.store(0, f32x4.pmax(v128.load(0, EXTENT + 96), squared), EXTENT + 96)
      if (stride == 0) {
        // The mass has no column to run along unless it varies.
        scatter(out + 16, 32, 15, vx, vy, vz, v128.load(column(MOMENT) + quad))
        out = scatter(out, 32, 15, x, y, z, load<i32>(MASS) ? v128.load(column(MASS) + quad) : splat(1))
        continue
      }
      scatter(out + 12, stride, lanes, slots, vx, vy, vz)
    }
    out = scatter(out, stride, lanes, x, y, z, slots)
  }
  return out
}
