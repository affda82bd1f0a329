// The twin of src/simulation/motion/stepper.ts, for particles that meet nothing or rest on a plane.
import {
  ACCELERATION,
  LAW,
  LOSS,
  MOTION,
  PUSH,
  REACH,
  ROW,
  SLOT,
  TERMS,
} from '../../../src/simulation/simd/memory-map'
import { attractor, turbulence } from './forces'
import { gather } from './gather'
import { dot, plus } from './vector'

/** How far off a surface `Body` keeps a particle, near the origin. Further out it is more, so this errs towards it. */
const SKIN: f32 = 2e-5

function height(place: v128, plane: i32): f32 {
  return dot(f32x4.sub(place, v128.load(plane)), v128.load(plane, 16))
}

/**
 * Moves the chunk's particles in slots `from` up to `to`. Those that may hit a plane it leaves as they were, with
 * their rows moved to the front, and it returns where those rows end.
 * The forces' terms end at the address `forcesEnd`, and the planes' at `planesEnd`.
 */
export function fly(from: i32, to: i32, forcesEnd: i32, planesEnd: i32): i32 {
  const end = gather(from, to)
  for (let term = TERMS; term < forcesEnd; term += 32) {
    if (load<f32>(term, 12) < 0) turbulence(term, end)
    else attractor(term, end)
  }

  let left = 0
  for (let row = 0; row < end; row += ROW) {
    const at = 32 * load<i32>(row, SLOT)
    const reach = load<f32>(row, REACH)
    const start = v128.load(at, MOTION)
    let velocity = v128.load(at, MOTION + 16)
    let acceleration = v128.load(row, ACCELERATION)
    // Round a second time for a particle that turns out to be resting.
    for (let held = false; ; held = true) {
      const finish = f32x4.add(
        start,
        plus(f32x4.mul(velocity, f32x4.splat(reach)), acceleration, load<f32>(row, PUSH)),
      )
      let plane = forcesEnd
      while (plane < planesEnd) {
        // A close call is left to the reference.
        if (height(finish, plane) < SKIN / 2) break
        if (height(start, plane) < 0) break
        plane += 32
      }
      if (plane >= planesEnd) {
        const next = plus(plus(velocity, velocity, -load<f32>(row, LOSS)), acceleration, reach)
        // Drag would take a speed down to the subnormal numbers, on which some processors are many times slower.
        const tiny = f32x4.splat(1e-20)
        v128.store(at, finish, MOTION)
        v128.store(at, f32x4.sub(f32x4.add(next, tiny), tiny), MOTION + 16)
        store<f32>(at, f32x4.extract_lane(start, 3), MOTION + 12)
        store<f32>(at, load<f32>(LAW + 12), MOTION + 28)
        break
      }

      // `Body.meet`, for the resting only: the plane holds the particle up, and rubs on it in proportion.
      const normal = v128.load(plane, 16)
      const friction = load<f32>(plane, 28)
      const pressing = -dot(acceleration, normal)
      const rising = dot(velocity, normal)
      const sinking = height(start, plane) < 3 * SKIN && height(finish, plane) < 0
      if (held || friction < 0 || !sinking || rising * rising >= 6 * SKIN * pressing) {
        v128.store(left, v128.load(row, ACCELERATION), ACCELERATION)
        v128.store(left, v128.load(row, SLOT), SLOT)
        left += ROW
        break
      }
      velocity = plus(velocity, normal, -rising)
      acceleration = plus(acceleration, normal, pressing)
      const free = plus(plus(velocity, velocity, -load<f32>(row, LOSS)), acceleration, reach)
      const rubbing = (friction * pressing) / (sqrt<f32>(dot(free, free)) + 1e-20)
      acceleration = plus(acceleration, free, -min<f32>(1 / reach, rubbing))
    }
  }
  return left
}
