// The parts of the step that run only for passes that damp or steer, and for particles that have residuals.
import { SKIN } from '../../simulation/motion/collision/constants'
import { solve } from '../../simulation/motion/drag-integral/simd'
import * as map from '../memory-map'
import { column } from './chunk'
import { accelerateAlong } from './step'
import { add, addScaled, div, dot, mul, splat, sub } from './vector'

/** Before the passes: each particle has the linear drag, flies freely, and is a point. */
export function startPasses(end: i32): void {
  const masses = column(map.MASS)
  for (let quad = 0; quad < end; quad += 16) {
    v128.store(quad, div(v128.load32_splat(map.DRAG), v128.load(masses + quad)), map.DECAY)
    v128.store(quad, splat(1), map.PACE)
    for (let lanes = map.SHIFT; lanes <= map.SHRINK; lanes += map.LANES) v128.store(lanes + quad, splat(0))
  }
}

/** Solves the drag again, once the passes have added to it. */
export function solveDrag(end: i32): void {
  for (let quad = 0; quad < end; quad += 16) {
    const moving = v128.load(quad, map.MOVING)
    solve(v128.and(v128.load(quad, map.DT), moving), v128.and(v128.load(quad, map.DECAY), moving))
    v128.store(quad, v128.load(0, map.SOLVED), map.LOSS)
    v128.store(quad, v128.load(0, map.SOLVED + 16), map.REACH)
    v128.store(quad, v128.load(0, map.SOLVED + 32), map.PUSH)
  }
}

function pathAlong(quad: i32, axis: i32): v128 {
  const flown = mul(v128.load(column(map.VX + 4 * axis) + quad), v128.load(quad, map.REACH))
  const flight = addScaled(flown, v128.load(quad + axis * map.LANES, map.SUM), v128.load(quad, map.PUSH))
  const path = addScaled(v128.load(quad + axis * map.LANES, map.SHIFT), flight, v128.load(quad, map.PACE))
  return load<i32>(map.RESIDUAL) ? add(path, v128.load(column(map.RESIDUAL + 4 * axis) + quad)) : path
}

function follow(quad: i32, axis: i32, start: v128, path: v128, clear: v128): void {
  const end = add(start, path)
  v128.store(column(map.X + 4 * axis) + quad, v128.bitselect(end, start, clear))
  accelerateAlong(quad, axis, column(map.VX + 4 * axis), clear)
  if (!load<i32>(map.RESIDUAL)) return
  const residual = column(map.RESIDUAL + 4 * axis) + quad
  v128.store(residual, v128.bitselect(sub(path, sub(end, start)), v128.load(residual), clear))
}

/** Moves the particles that stay clear of every plane. The others are left `MOVING`. */
export function moveSteered(end: i32, planesEnd: i32): void {
  for (let quad = 0; quad < end; quad += 16) {
    const x = v128.load(column(map.X) + quad)
    const y = v128.load(column(map.Y) + quad)
    const z = v128.load(column(map.Z) + quad)
    const dx = pathAlong(quad, 0)
    const dy = pathAlong(quad, 1)
    const dz = pathAlong(quad, 2)
    let near = splat(0)
    for (let plane = map.PLANES; plane < planesEnd; plane += 32) {
      const nx = v128.load32_splat(plane, 16)
      const ny = v128.load32_splat(plane, 20)
      const nz = v128.load32_splat(plane, 24)
      const fromX = sub(x, v128.load32_splat(plane))
      const height = dot(
        fromX,
        sub(y, v128.load32_splat(plane, 4)),
        sub(z, v128.load32_splat(plane, 8)),
        nx,
        ny,
        nz,
      )
      const lowest = add(height, f32x4.pmin(splat(0), dot(dx, dy, dz, nx, ny, nz)))
      near = v128.or(near, f32x4.lt(lowest, add(v128.load(quad, map.RADIUS), splat(f32(SKIN / 2)))))
    }
    const moving = v128.load(quad, map.MOVING)
    const clear = v128.andnot(moving, near)
    follow(quad, 0, x, dx, clear)
    follow(quad, 1, y, dy, clear)
    follow(quad, 2, z, dz, clear)
    const moment = column(map.MOMENT) + quad
    v128.store(moment, v128.bitselect(v128.load32_splat(map.TARGET), v128.load(moment), clear))
    v128.store(quad, v128.and(moving, near), map.MOVING)
  }
}
