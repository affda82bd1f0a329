// The twin of index.ts, for planes. Four particles at a time are tested; one that comes near is then taken alone,
// with its x, y and z in the first three lanes of a vector, through one bounce or a rest.
import { column } from '../../../simd/assembly/chunk'
import { finish, flushed } from '../../../simd/assembly/step'
import { add, addScaled, mul, splat, sub } from '../../../simd/assembly/vector'
import * as map from '../../../simd/memory-map'
import { solve } from '../drag-integral/simd'
import { SKIN, SKIN_GROWTH } from './constants'

/** From the floats at three addresses. */
function vector(x: i32, y: i32, z: i32): v128 {
  return v128.load32_lane(z, v128.load32_lane(y, v128.load32_zero(x), 1), 2)
}

function storeVector(firstColumn: i32, at: i32, value: v128): void {
  v128.store32_lane(column(firstColumn) + at, value, 0)
  v128.store32_lane(column(firstColumn + 4) + at, value, 1)
  v128.store32_lane(column(firstColumn + 8) + at, value, 2)
}

function dot(a: v128, b: v128): f32 {
  const product = mul(a, b)
  return f32x4.extract_lane(product, 0) + f32x4.extract_lane(product, 1) + f32x4.extract_lane(product, 2)
}

function height(place: v128, plane: i32): f32 {
  return dot(sub(place, v128.load(plane)), v128.load(plane, 16))
}

/** How many planes a path comes near; the last of them is added in the low 16 bits. */
function planesNear(start: v128, end: v128, planesEnd: i32): i32 {
  let found = 0
  for (let plane = map.PLANES; plane < planesEnd; plane += 32)
    if (height(start, plane) < 0 || height(end, plane) < f32(SKIN / 2)) found += 0x10000 + plane
  return found
}

const TOO_HARD = 0
const RESTED = 1
const BOUNCED = 2

/** Moves the particle that is `at` bytes into the chunk, unless that is too hard. A bounce is described at `row`. */
function bounce(at: i32, planesEnd: i32, row: i32): i32 {
  let loss = v128.load32_splat(at, map.LOSS)
  let reach = v128.load32_splat(at, map.REACH)
  let push = v128.load32_splat(at, map.PUSH)
  let acceleration = vector(map.SUM + at, map.SUM + map.LANES + at, map.SUM + 2 * map.LANES + at)
  let position = vector(column(map.X) + at, column(map.Y) + at, column(map.Z) + at)
  let velocity = vector(column(map.VX) + at, column(map.VY) + at, column(map.VZ) + at)
  const dt = load<f32>(at, map.DT)
  const path = addScaled(mul(velocity, reach), acceleration, push)
  const plane = planesNear(position, add(position, path), planesEnd) - 0x10000
  if (u32(plane) > 0xffff) return TOO_HARD
  const normal = v128.load(plane, 16)
  const friction = load<f32>(plane, 28)
  const gap = height(position, plane)
  const along = dot(path, normal)
  // A close call is left to the reference.
  if (friction < 0 || !(gap >= 0 && gap + along < f32(-SKIN / 8))) return TOO_HARD

  const skin = f32(SKIN) + f32(SKIN_GROWTH) * dot(f32x4.abs(position), f32x4.abs(normal))
  const pressing = -dot(acceleration, normal)
  const rising = dot(velocity, normal)
  let settles = true
  let outcome = RESTED
  if (pressing > 0 && gap < 3 * skin && rising * rising < 6 * pressing * skin) {
    if (gap < skin / 2) position = addScaled(position, normal, splat(skin - gap))
    velocity = addScaled(velocity, normal, splat(-rising))
  } else {
    // The moment of impact is found on the parabola.
    const change = sub(mul(acceleration, reach), mul(velocity, loss))
    const bend = -dot(change, normal) / dt
    const impact = sqrt<f32>(rising * rising + 2 * bend * gap)
    const share: f32 = (rising < 0 ? (2 * gap) / (impact - rising) : (rising + impact) / bend) / dt
    velocity = addScaled(velocity, change, splat(share))
    const approach = -dot(velocity, normal)
    if (!(approach > 0 && share < 1)) return TOO_HARD
    const fraction = gap / -along
    position = addScaled(addScaled(position, path, splat(fraction)), normal, splat(skin))
    outcome = BOUNCED
    v128.store(row, position, map.ROWS)
    v128.store(row, velocity, map.ROWS + 16)
    store<f32>(row, f32((at >> 2) + map.CHUNK * (1 + ((plane - map.PLANES) >> 5))), map.ROWS + 12)
    store<f32>(row, load<f32>(map.TARGET) - dt * (1 - share), map.ROWS + 28)

    const restitution = load<f32>(plane, 12)
    settles = restitution * approach * 2 < pressing * dt
    const away: f32 = settles ? 0 : restitution * approach
    const tangent = addScaled(velocity, normal, splat(approach))
    let slip: f32 = 1
    if (friction > 0)
      slip -= min<f32>(1, (friction * (approach + away)) / (sqrt<f32>(dot(tangent, tangent)) + 1e-20))
    velocity = addScaled(mul(tangent, splat(slip)), normal, splat(away))
    position = addScaled(position, addScaled(path, normal, splat(-along)), splat((share - fraction) * slip))
    reach = splat(dt * (1 - share))
    push = mul(mul(reach, reach), splat(0.5))
    const decay = load<i32>(map.DAMPED)
      ? load<f32>(at, map.DECAY)
      : load<f32>(map.DRAG) / load<f32>(column(map.MASS) + at)
    if (decay > 0) {
      solve(reach, splat(decay))
      loss = v128.load(0, map.SOLVED)
      reach = v128.load(0, map.SOLVED + 16)
      push = v128.load(0, map.SOLVED + 32)
    }
  }

  // The plane holds a settled particle up, and rubs on it in proportion.
  const kept = sub(velocity, mul(velocity, loss))
  if (settles) acceleration = addScaled(acceleration, normal, splat(pressing))
  if (settles && friction > 0) {
    const free = addScaled(kept, acceleration, reach)
    const rubbing = (friction * pressing) / (sqrt<f32>(dot(free, free)) + 1e-20)
    acceleration = addScaled(acceleration, free, splat(-min<f32>(1 / f32x4.extract_lane(reach, 0), rubbing)))
  }
  const end = add(position, addScaled(mul(velocity, reach), acceleration, push))
  if (planesNear(position, end, planesEnd)) return TOO_HARD
  storeVector(map.X, at, end)
  storeVector(map.VX, at, flushed(addScaled(kept, acceleration, reach)))
  store<f32>(column(map.MOMENT) + at, load<f32>(map.TARGET))
  return outcome
}

/** Takes out of `MOVING` the particles that come near a plane, and adds them to the list in `SCRATCH`. Returns its end. */
function findNear(end: i32, plane: i32, listEnd: i32): i32 {
  const x = column(map.X)
  const y = column(map.Y)
  const z = column(map.Z)
  const vx = column(map.VX)
  const vy = column(map.VY)
  const vz = column(map.VZ)
  const nx = v128.load32_splat(plane, 16)
  const ny = v128.load32_splat(plane, 20)
  const nz = v128.load32_splat(plane, 24)
  const level = splat(dot(v128.load(plane), v128.load(plane, 16)))
  for (let quad = 0; quad < end; quad += 16) {
    const height = sub(
      addScaled(addScaled(mul(nx, v128.load(x + quad)), ny, v128.load(y + quad)), nz, v128.load(z + quad)),
      level,
    )
    const after = addScaled(
      addScaled(mul(nx, finish(quad, 0, x, vx)), ny, finish(quad, 1, y, vy)),
      nz,
      finish(quad, 2, z, vz),
    )
    const near = v128.or(f32x4.lt(height, splat(0)), f32x4.lt(sub(after, level), splat(f32(SKIN / 2))))
    const moving = v128.load(quad, map.MOVING)
    const lanes = i32x4.bitmask(v128.and(near, moving))
    v128.store(quad, v128.andnot(moving, near), map.MOVING)
    // An entry is a quad plus a bit for each lane. They come at random, so a branch would often be guessed wrong.
    store<i32>(listEnd, quad | lanes, map.SCRATCH)
    listEnd += i32(lanes != 0) << 2
  }
  return listEnd
}

/** Each particle that it cannot move gets a row, and so does each bounce if those are `heard`. Returns their bytes. */
export function collide(end: i32, planesEnd: i32, heard: bool): i32 {
  let listEnd = 0
  for (let plane = map.PLANES; plane < planesEnd; plane += 32) listEnd = findNear(end, plane, listEnd)
  let row = 0
  for (let entry = 0; entry < listEnd; entry += 4) {
    for (let near = load<i32>(entry, map.SCRATCH); near & 15; near &= near - 1) {
      const at = (near & ~15) + 4 * ctz(near)
      const outcome = bounce(at, planesEnd, row)
      if (outcome == TOO_HARD) store<f32>(row, f32(at >> 2), map.ROWS + 12)
      if (outcome == TOO_HARD || (outcome == BOUNCED && heard)) row += map.ROW
    }
  }
  return row
}
