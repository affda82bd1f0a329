// The twin of `Body.meet` in src/simulation/motion/body.ts, for one bounce on a plane or a rest on it.
import { CHUNK, LAW, MOTION, ROWS } from '../../../src/simulation/simd/memory-map'
import { flushed, SKIN } from './move'
import { LOSS, PLACE, PUSH, REACH, SOLVED } from './scratch'
import { solve } from '../../../src/simulation/motion/drag-integral/simd'
import { add, all, dot, plus, subtract, times } from './vector'

function height(place: v128, plane: i32): f32 {
  return dot(subtract(place, v128.load(plane)), v128.load(plane, 16))
}

/** How many planes a path comes near; the last of them is added in the low 16 bits. */
function planesNear(start: v128, finish: v128, planes: i32, planesEnd: i32): i32 {
  let found = 0
  for (let plane = planes; plane < planesEnd; plane += 32)
    if (height(start, plane) < 0 || height(finish, plane) < SKIN / 2) found += 0x10000 + plane
  return found
}

export const TOO_HARD = 0
export const RESTED = 1
export const BOUNCED = 2

/** Moves the particle that is `at` so far into the parts, unless that is too hard. A bounce is described at `row`. */
export function bounce(at: i32, acceleration: v128, planes: i32, planesEnd: i32, row: i32): i32 {
  const place = load<i32>(at, PLACE)
  let loss = v128.load32_splat(at, LOSS)
  let reach = v128.load32_splat(at, REACH)
  let push = v128.load32_splat(at, PUSH)
  const mass = load<f32>(place, MOTION + 12)
  const dt = load<f32>(LAW + 12) - load<f32>(place, MOTION + 28)
  let position = v128.load(place, MOTION)
  let velocity = v128.load(place, MOTION + 16)
  const path = plus(times(velocity, reach), acceleration, push)
  const plane = planesNear(position, add(position, path), planes, planesEnd) - 0x10000
  if (u32(plane) > 0xffff) return TOO_HARD
  const normal = v128.load(plane, 16)
  const friction = load<f32>(plane, 28)
  const gap = height(position, plane)
  const along = dot(path, normal)
  // A close call is left to the reference.
  if (friction < 0 || !(gap >= 0 && gap + along < -SKIN / 8)) return TOO_HARD

  const skin = SKIN + 2e-7 * dot(f32x4.abs(position), f32x4.abs(normal))
  const pressing = -dot(acceleration, normal)
  const rising = dot(velocity, normal)
  let settles = true
  let outcome = RESTED
  if (pressing > 0 && gap < 3 * skin && rising * rising < 6 * pressing * skin) {
    if (gap < skin / 2) position = plus(position, normal, all(skin - gap))
    velocity = plus(velocity, normal, all(-rising))
  } else {
    // The moment of impact is found on the parabola.
    const change = subtract(times(acceleration, reach), times(velocity, loss))
    const bend = -dot(change, normal) / dt
    const impact = sqrt<f32>(rising * rising + 2 * bend * gap)
    const share: f32 = (rising < 0 ? (2 * gap) / (impact - rising) : (rising + impact) / bend) / dt
    velocity = plus(velocity, change, all(share))
    const approach = -dot(velocity, normal)
    if (!(approach > 0 && share < 1)) return TOO_HARD
    const fraction = gap / -along
    position = plus(plus(position, path, all(fraction)), normal, all(skin))
    outcome = BOUNCED
    v128.store(row, position, ROWS)
    v128.store(row, velocity, ROWS + 16)
    store<f32>(row, f32(~((place + CHUNK * (plane - planes)) >> 5)), ROWS + 12)
    store<f32>(row, load<f32>(LAW + 12) - dt * (1 - share), ROWS + 28)

    const restitution = load<f32>(plane, 12)
    settles = restitution * approach * 2 < pressing * dt
    const away: f32 = settles ? 0 : restitution * approach
    const tangent = plus(velocity, normal, all(approach))
    let slip: f32 = 1
    if (friction > 0)
      slip -= min<f32>(1, (friction * (approach + away)) / (sqrt<f32>(dot(tangent, tangent)) + 1e-20))
    velocity = plus(times(tangent, all(slip)), normal, all(away))
    position = plus(position, plus(path, normal, all(-along)), all((share - fraction) * slip))
    reach = all(dt * (1 - share))
    push = times(times(reach, reach), all(0.5))
    if (load<f32>(LAW + 28) > 0) {
      solve(reach, all(load<f32>(LAW + 28) / mass))
      loss = v128.load(0, SOLVED)
      reach = v128.load(0, SOLVED + 16)
      push = v128.load(0, SOLVED + 32)
    }
  }

  // The plane holds a settled particle up, and rubs on it in proportion.
  const kept = subtract(velocity, times(velocity, loss))
  if (settles) acceleration = plus(acceleration, normal, all(pressing))
  if (settles && friction > 0) {
    const free = plus(kept, acceleration, reach)
    const rubbing = (friction * pressing) / (sqrt<f32>(dot(free, free)) + 1e-20)
    acceleration = plus(acceleration, free, all(-min<f32>(1 / f32x4.extract_lane(reach, 0), rubbing)))
  }
  const finish = add(position, plus(times(velocity, reach), acceleration, push))
  if (planesNear(position, finish, planes, planesEnd)) return TOO_HARD
  v128.store(place, finish, MOTION)
  v128.store(place, flushed(plus(kept, acceleration, reach)), MOTION + 16)
  store<f32>(place, mass, MOTION + 12)
  store<f32>(place, load<f32>(LAW + 12), MOTION + 28)
  return outcome
}
