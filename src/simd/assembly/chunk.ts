// What a force's `simd.ts` works with. Its `apply(end)` visits each `quad` from 0 up to `end`, in steps of 16 bytes.
// Lanes with no particle hold any bits at all, and what is added to them is ignored.
import {
  CURRENT,
  DT,
  LANES,
  MASS,
  MIDDLE,
  OFFSET,
  ONES,
  SUM,
  TERM_COLUMNS,
  TERM_TABLE,
  VX,
} from '../memory-map'
import { addScaled } from './vector'

/** One of the numbers that the force's `uniforms` wrote, in all four lanes. Read it before the loop. */
export function uniform(index: i32): v128 {
  return v128.load32_splat(load<i32>(CURRENT) + 4 * index)
}

/** The address of the force's `table`. */
export function table(): i32 {
  return load<i32>(load<i32>(CURRENT), TERM_TABLE)
}

/** The address of the chunk in a column that memory-map.ts names, such as `VX`. Add `quad`, and `v128.load` it. */
export function column(name: i32): i32 {
  const address = load<i32>(name)
  return name == MASS && address == 0 ? ONES : address + load<i32>(OFFSET)
}

/** The same for one of the force's `attributes`. */
export function attribute(index: i32): i32 {
  return column(load<i32>(CURRENT) + TERM_COLUMNS + 4 * index)
}

/** The position at the middle of the step, along axis 0, 1 or 2. */
export function position(quad: i32, axis: i32): v128 {
  return v128.load(quad + axis * LANES, MIDDLE)
}

/** The step, in seconds. */
export function dt(quad: i32): v128 {
  return v128.load(quad, DT)
}

/** The particle's own velocity at the start of the step. */
export function velocity(quad: i32, axis: i32): v128 {
  return v128.load(column(VX + 4 * axis) + quad)
}

/** The sum of the accelerations so far. */
export function acceleration(quad: i32, axis: i32): v128 {
  return v128.load(quad + axis * LANES, SUM)
}

/** Adds (x, y, z) · scale to the acceleration. */
export function accelerate(quad: i32, x: v128, y: v128, z: v128, scale: v128): void {
  v128.store(quad, addScaled(v128.load(quad, SUM), x, scale), SUM)
  v128.store(quad, addScaled(v128.load(quad, SUM + LANES), y, scale), SUM + LANES)
  v128.store(quad, addScaled(v128.load(quad, SUM + 2 * LANES), z, scale), SUM + 2 * LANES)
}
