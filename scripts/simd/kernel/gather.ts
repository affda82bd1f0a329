import { ACCELERATION, LAW, MIDDLE, MOTION, OWNERS, ROW, SLOT } from '../../../src/simulation/simd/memory-map'
import { plus } from './vector'

/** `Flight.solve`, as –, loss, reach, push: a series over a part of the step short enough for it, doubled up. */
function solve(dt: f32, decay: f32): v128 {
  let part = dt
  while (decay * part > 0.0625) part *= 0.5
  const z = decay * part
  const series: f32 = 0.5 - z * (1.0 / 6 - z * (1.0 / 24 - z * (1.0 / 120)))
  let reach = part * (1 - z * series)
  let push = part * part * series
  for (; part < dt; part *= 2) {
    push = 2 * push + reach * reach
    reach *= 2 - decay * reach
  }
  return f32x4.replace_lane(f32x4.replace_lane(f32x4.splat(decay * reach), 2, reach), 3, push)
}

/** Fills a row for each particle of the slots that has time to make up, and returns where the rows end. */
export function gather(from: i32, to: i32): i32 {
  let row = 0
  // Neighbours mostly have the same mass and moment, and so the same flight. No mass is 0.
  let massBits = 0
  let momentBits = 0
  let rowsUsed = 0
  let halfReach: f32 = 0
  let flight = v128.load(LAW)
  let linear = flight
  for (let slot = from; slot < to; slot++) {
    if (load<i16>(2 * slot, OWNERS) == -1) continue
    const at = 32 * slot
    if ((load<i32>(at, MOTION + 12) ^ massBits) | (load<i32>(at, MOTION + 28) ^ momentBits)) {
      massBits = load<i32>(at, MOTION + 12)
      momentBits = load<i32>(at, MOTION + 28)
      const perMass: f32 = 1 / reinterpret<f32>(massBits)
      const dt = load<f32>(LAW + 12) - reinterpret<f32>(momentBits)
      rowsUsed = dt > 0 ? ROW : 0
      linear = plus(v128.load(LAW), v128.load(LAW + 16), perMass)
      flight = solve(dt, load<f32>(LAW + 28) * perMass)
      halfReach = 0.5 * f32x4.extract_lane(flight, 2)
    }
    v128.store(row, linear, ACCELERATION)
    v128.store(row, plus(v128.load(at, MOTION), v128.load(at, MOTION + 16), halfReach), MIDDLE)
    v128.store(row, flight, SLOT)
    store<i32>(row, slot, SLOT)
    row += rowsUsed
  }
  return row
}
