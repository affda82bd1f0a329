// The twin of src/simulation/motion/stepper.ts. A chunk goes through `prepare`, each force, `collide` and `move`.
import { solve } from '../../simulation/motion/drag-integral/simd'
import * as map from '../memory-map'
import { column } from './chunk'
import { add, addScaled, div, mul, splat, sub } from './vector'

/** All bits set in the lanes of a quad that hold a particle and are from `from` up to `to`, all in bytes. */
export function held(owner: i32, quad: i32, from: i32, to: i32): v128 {
  const lanes = i32x4.add(i32x4.splat(quad), i32x4(0, 4, 8, 12))
  const within = v128.and(i32x4.ge_s(lanes, i32x4.splat(from)), i32x4.lt_s(lanes, i32x4.splat(to)))
  return v128.andnot(within, i32x4.eq(v128.load16x4_s(owner + (quad >> 1)), i32x4.splat(-1)))
}

/** The address of the chunk's owners, which are half as wide as the other columns. */
export function owners(): i32 {
  return load<i32>(map.OWNER) + (load<i32>(map.OFFSET) >> 1)
}

/** Drag would take a speed down to the subnormal numbers, on which some processors are many times slower. */
export function flushed(velocity: v128): v128 {
  return sub(add(velocity, splat(1e-20)), splat(1e-20))
}

/** Where free flight takes a quad along one axis, given the addresses of that axis's columns. */
export function finish(quad: i32, axis: i32, x: i32, vx: i32): v128 {
  const flown = mul(v128.load(vx + quad), v128.load(quad, map.REACH))
  return add(
    v128.load(x + quad),
    addScaled(flown, v128.load(quad + axis * map.LANES, map.SUM), v128.load(quad, map.PUSH)),
  )
}

/** Fills the lane arrays for the chunk's bytes `from` up to `to`. Returns whether any particle has time to make up. */
export function prepare(from: i32, to: i32): bool {
  const owner = owners()
  const masses = column(map.MASS)
  const moments = column(map.MOMENT)
  const target = v128.load32_splat(map.TARGET)
  let anyMoving = splat(0)
  // Neighbours mostly have the same mass and step, and so the same integral. No mass is 0.
  let mass = splat(0)
  let wanted = splat(0)
  let dt = splat(0)
  let ax = dt
  let ay = dt
  let az = dt
  for (let quad = 0; quad < to; quad += 16) {
    const left = sub(target, v128.load(moments + quad))
    const moving = v128.and(held(owner, quad, from, to), f32x4.gt(left, splat(0)))
    const own = v128.load(masses + quad)
    if (v128.any_true(v128.and(moving, v128.or(v128.xor(own, mass), v128.xor(left, wanted))))) {
      mass = v128.bitselect(own, splat(1), moving)
      wanted = v128.and(left, moving)
      dt = f32x4.pmin(wanted, f32x4.sqrt(div(add(mass, mass), v128.load32_splat(map.STIFFNESS))))
      const perMass = div(splat(1), mass)
      solve(dt, mul(v128.load32_splat(map.DRAG), perMass))
      ax = addScaled(v128.load32_splat(map.ACCELERATION), v128.load32_splat(map.FORCE), perMass)
      ay = addScaled(v128.load32_splat(map.ACCELERATION + 4), v128.load32_splat(map.FORCE + 4), perMass)
      az = addScaled(v128.load32_splat(map.ACCELERATION + 8), v128.load32_splat(map.FORCE + 8), perMass)
    }
    anyMoving = v128.or(anyMoving, moving)
    v128.store(quad, moving, map.MOVING)
    v128.store(quad, dt, map.DT)
    v128.store(quad, v128.load(0, map.SOLVED), map.LOSS)
    v128.store(quad, v128.load(0, map.SOLVED + 16), map.REACH)
    v128.store(quad, v128.load(0, map.SOLVED + 32), map.PUSH)
    v128.store(quad, ax, map.SUM)
    v128.store(quad, ay, map.SUM + map.LANES)
    v128.store(quad, az, map.SUM + 2 * map.LANES)
  }
  return v128.any_true(anyMoving)
}

function findMiddle(quad: i32, axis: i32, x: i32, vx: i32, halfReach: v128): void {
  v128.store(
    quad + axis * map.LANES,
    addScaled(v128.load(x + quad), v128.load(vx + quad), halfReach),
    map.MIDDLE,
  )
}

/** Finds the positions at the middle of the step, for the sampled forces. */
export function findMiddles(end: i32): void {
  const x = column(map.X)
  const y = column(map.Y)
  const z = column(map.Z)
  const vx = column(map.VX)
  const vy = column(map.VY)
  const vz = column(map.VZ)
  for (let quad = 0; quad < end; quad += 16) {
    const halfReach = mul(v128.load(quad, map.REACH), splat(0.5))
    findMiddle(quad, 0, x, vx, halfReach)
    findMiddle(quad, 1, y, vy, halfReach)
    findMiddle(quad, 2, z, vz, halfReach)
  }
}

/** Gives a quad its velocity at the end of the step, along one axis. */
export function accelerateAlong(quad: i32, axis: i32, vx: i32, moving: v128): void {
  const velocity = v128.load(vx + quad)
  const kept = sub(velocity, mul(velocity, v128.load(quad, map.LOSS)))
  const next = addScaled(kept, v128.load(quad + axis * map.LANES, map.SUM), v128.load(quad, map.REACH))
  v128.store(vx + quad, v128.bitselect(flushed(next), velocity, moving))
}

function moveAlong(quad: i32, axis: i32, x: i32, vx: i32, moving: v128): void {
  v128.store(x + quad, v128.bitselect(finish(quad, axis, x, vx), v128.load(x + quad), moving))
  accelerateAlong(quad, axis, vx, moving)
}

/** Moves the particles that are still `MOVING` in free flight, where they lie in the pool. */
export function move(end: i32): void {
  const x = column(map.X)
  const y = column(map.Y)
  const z = column(map.Z)
  const vx = column(map.VX)
  const vy = column(map.VY)
  const vz = column(map.VZ)
  const moments = column(map.MOMENT)
  const target = v128.load32_splat(map.TARGET)
  for (let quad = 0; quad < end; quad += 16) {
    const moving = v128.load(quad, map.MOVING)
    moveAlong(quad, 0, x, vx, moving)
    moveAlong(quad, 1, y, vy, moving)
    moveAlong(quad, 2, z, vz, moving)
    v128.store(moments + quad, v128.bitselect(target, v128.load(moments + quad), moving))
  }
}
