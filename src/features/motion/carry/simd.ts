// The twin of pass.ts, with integrals.ts and carrier.ts. A vector is the address of three quads in `SCRATCH`.
import { attribute, column, dt, table, uniform } from '../../../simd/assembly/chunk'
import { random } from '../../../simd/assembly/random'
import { add, addScaled, div, dot, lengthSquared, mix, mul, splat, sub } from '../../../simd/assembly/vector'
import * as map from '../../../simd/memory-map'
import { solve } from '../../../simulation/motion/drag-integral/simd'
import { ageOf, isLastRow, lifetimeOf, valueAt } from '../../../simulation/motion/life-curve/simd'
import * as at from './constants'

const AXIS = map.SCRATCH
const CENTRE = AXIS + 48
const PLACE = CENTRE + 48
const VELOCITY = PLACE + 48
const ACCELERATION = VELOCITY + 48
const HEADING = ACCELERATION + 48
const OWN = HEADING + 48
const REST = OWN + 48
const TURNED = REST + 48
/** A quad for each curve, and then the weighted reach and push, and the free flight's. */
const BLENDS = TURNED + 48
const SUMS = BLENDS + 16 * at.CURVES
const FLIGHT = SUMS + 16 * at.CURVES

function get(vector: i32, part: i32): v128 {
  return v128.load(vector + 16 * part)
}

function set(vector: i32, part: i32, value: v128): void {
  v128.store(vector + 16 * part, value)
}

function dotOf(a: i32, b: i32): v128 {
  return dot(get(a, 0), get(a, 1), get(a, 2), get(b, 0), get(b, 1), get(b, 2))
}

function normalize(vector: i32): void {
  const scale = div(splat(1), f32x4.pmax(f32x4.sqrt(dotOf(vector, vector)), splat(1e-18)))
  for (let i = 0; i < 3; i++) set(vector, i, mul(get(vector, i), scale))
}

function stored(quad: i32, index: i32): v128 {
  return v128.load(attribute(index) + quad)
}

/** One part of a vector that is taken through the emitter's axes. */
function fromEmitter(quad: i32, part: i32, x: v128, y: v128, z: v128): v128 {
  return dot(stored(quad, part), stored(quad, 3 + part), stored(quad, 6 + part), x, y, z)
}

function sine(angle: v128): v128 {
  const turns = mul(angle, splat(f32(0.5 / Math.PI)))
  const part = sub(turns, f32x4.nearest(turns))
  const folded = f32x4.pmin(f32x4.abs(part), sub(splat(0.5), f32x4.abs(part)))
  const x = mul(v128.or(folded, v128.and(part, splat(-0.0))), splat(f32(2 * Math.PI)))
  const squared = mul(x, x)
  let sum = addScaled(splat(1.0 / 362880), squared, splat(-1.0 / 39916800))
  sum = addScaled(splat(1.0 / 120), squared, addScaled(splat(-1.0 / 5040), squared, sum))
  return addScaled(x, mul(x, squared), addScaled(splat(-1.0 / 6), squared, sum))
}

/** Adds to `target` what turning round the axis adds to `vector`, given the sines of the angle and of half of it. */
function addTurn(target: i32, vector: i32, whole: v128, half: v128): void {
  const nx = get(AXIS, 0)
  const ny = get(AXIS, 1)
  const nz = get(AXIS, 2)
  const versine = mul(add(half, half), half)
  const x = sub(mul(ny, get(vector, 2)), mul(nz, get(vector, 1)))
  const y = sub(mul(nz, get(vector, 0)), mul(nx, get(vector, 2)))
  const z = sub(mul(nx, get(vector, 1)), mul(ny, get(vector, 0)))
  set(target, 0, add(get(target, 0), addScaled(mul(whole, x), versine, sub(mul(ny, z), mul(nz, y)))))
  set(target, 1, add(get(target, 1), addScaled(mul(whole, y), versine, sub(mul(nz, x), mul(nx, z)))))
  set(target, 2, add(get(target, 2), addScaled(mul(whole, z), versine, sub(mul(nx, y), mul(ny, x)))))
}

/** Adds the part of the step that lies in one row of the table. It has no `length` in the other lanes. */
function addRow(row: i32, length: v128, first: v128, last: v128, decay: v128): void {
  const early = valueAt(row + 16, first, get(BLENDS, at.PACE))
  const late = valueAt(row + 16, last, get(BLENDS, at.PACE))
  const both = add(early, late)
  const sixth = mul(length, splat(1.0 / 6))
  set(SUMS, at.PACE, addScaled(get(SUMS, at.PACE), both, mul(length, splat(0.5))))
  for (let curve = at.ORBIT; curve < at.CURVES; curve++) {
    const values = row + 16 + 16 * curve
    const start = mul(add(both, early), valueAt(values, first, get(BLENDS, curve)))
    const weighted = addScaled(start, add(both, late), valueAt(values, last, get(BLENDS, curve)))
    set(SUMS, curve, addScaled(get(SUMS, curve), sixth, weighted))
  }

  solve(length, decay)
  const keep = sub(splat(1), get(map.SOLVED, 0))
  const reach = get(map.SOLVED, 1)
  const push = get(map.SOLVED, 2)
  const z = mul(decay, length)
  const squared = mul(length, length)
  const series = addScaled(
    splat(1.0 / 6),
    z,
    addScaled(splat(-1.0 / 24), z, addScaled(splat(1.0 / 120), z, splat(-1.0 / 720))),
  )
  const exact = div(sub(mul(squared, splat(0.5)), push), z)
  const third = v128.bitselect(mul(series, squared), exact, f32x4.lt(z, splat(0.3)))
  const rise = sub(late, early)
  const flown = sub(mul(late, reach), div(mul(rise, push), f32x4.pmax(length, splat(1e-12))))
  const gained = get(FLIGHT, 2)
  const kept = sub(splat(1), mul(decay, gained))
  set(FLIGHT, 0, addScaled(get(FLIGHT, 0), kept, flown))
  set(FLIGHT, 1, add(addScaled(get(FLIGHT, 1), gained, flown), sub(mul(late, push), mul(rise, third))))
  set(FLIGHT, 2, addScaled(reach, gained, keep))
  set(FLIGHT, 3, add(addScaled(get(FLIGHT, 3), gained, reach), push))
}

function integrate(quad: i32, key: v128, moving: v128): void {
  const lifetime = lifetimeOf(quad)
  const age = ageOf(quad)
  const decay = v128.and(v128.load(quad, map.DECAY), moving)
  for (let curve = 0; curve < at.CURVES; curve++) set(BLENDS, curve, random(key, at.CHANNEL + curve))
  for (let i = 0; i < at.CURVES + 4; i++) set(SUMS, i, splat(0))
  for (let row = table(); ; row += 16 * (1 + at.CURVES)) {
    const from = sub(mul(v128.load32_splat(row), lifetime), age)
    const to = sub(mul(v128.load32_splat(row, 4), lifetime), age)
    const begun = v128.and(f32x4.lt(from, dt(quad)), moving)
    if (!v128.any_true(begun)) break
    const start = f32x4.pmax(from, splat(0))
    const end = f32x4.pmin(to, dt(quad))
    const within = v128.and(begun, f32x4.gt(end, start))
    if (v128.any_true(within)) {
      const first = v128.and(div(sub(start, from), sub(to, from)), within)
      const last = v128.and(div(sub(end, from), sub(to, from)), within)
      addRow(row, v128.and(sub(end, start), within), first, last, decay)
    }
    if (isLastRow(row)) break
  }
}

function findHeading(quad: i32, key: v128, moving: v128): void {
  for (let i = 0; i < 3; i++) set(HEADING, i, mul(stored(quad, 12 + i), uniform(12)))
  const missing = v128.and(f32x4.eq(dotOf(HEADING, HEADING), splat(0)), moving)
  if (!v128.any_true(missing)) return
  const far = add(add(f32x4.abs(get(CENTRE, 0)), f32x4.abs(get(CENTRE, 1))), f32x4.abs(get(CENTRE, 2)))
  const near = addScaled(splat(f32(at.CENTRE)), far, splat(f32(at.CENTRE_GROWTH)))
  const apart = f32x4.gt(dotOf(PLACE, PLACE), mul(near, near))
  const going = f32x4.gt(dotOf(VELOCITY, VELOCITY), splat(0))
  for (let i = 0; i < 3; i++) {
    const anywhere = sub(random(key, at.HEADING_CHANNEL + i), splat(0.5))
    set(TURNED, i, v128.bitselect(get(PLACE, i), v128.bitselect(get(VELOCITY, i), anywhere, going), apart))
  }
  normalize(TURNED)
  for (let i = 0; i < 3; i++) set(HEADING, i, v128.bitselect(get(TURNED, i), get(HEADING, i), missing))
}

function orbit(quad: i32, key: v128, moving: v128): void {
  let scale = splat(0)
  for (let i = 0; i < 3; i++) {
    set(AXIS, i, fromEmitter(quad, i, uniform(0), uniform(1), uniform(2)))
    set(CENTRE, i, add(fromEmitter(quad, i, uniform(3), uniform(4), uniform(5)), stored(quad, 9 + i)))
    set(PLACE, i, sub(v128.load(column(map.X + 4 * i) + quad), get(CENTRE, i)))
    const squared = lengthSquared(stored(quad, 3 * i), stored(quad, 3 * i + 1), stored(quad, 3 * i + 2))
    scale = addScaled(scale, f32x4.sqrt(squared), splat(1.0 / 3))
  }
  normalize(AXIS)
  findHeading(quad, key, moving)
  const radial = mul(scale, mix(uniform(8), uniform(9), random(key, at.RADIAL_CHANNEL)))
  const room = f32x4.pmax(
    add(add(dotOf(PLACE, HEADING), dotOf(OWN, HEADING)), dotOf(REST, HEADING)),
    splat(0),
  )
  const outward = f32x4.pmax(mul(radial, get(SUMS, at.ORBIT)), f32x4.neg(room))
  for (let i = 0; i < 3; i++) {
    set(OWN, i, addScaled(get(OWN, i), get(HEADING, i), outward))
    set(TURNED, i, add(get(PLACE, i), get(OWN, i)))
  }
  const angle = mul(mix(uniform(6), uniform(7), random(key, at.SPEED_CHANNEL)), get(SUMS, at.ORBIT))
  const whole = sine(angle)
  const half = sine(mul(angle, splat(0.5)))
  const quarter = sine(mul(angle, splat(0.25)))
  addTurn(OWN, TURNED, whole, half)
  addTurn(REST, REST, half, quarter)
  if (!v128.any_true(uniform(12))) return
  addTurn(VELOCITY, VELOCITY, whole, half)
  addTurn(HEADING, HEADING, whole, half)
  addTurn(ACCELERATION, ACCELERATION, half, quarter)
  for (let i = 0; i < 3; i++) {
    const velocity = column(map.VX + 4 * i) + quad
    v128.store(velocity, v128.bitselect(get(VELOCITY, i), v128.load(velocity), moving))
    v128.store(attribute(12 + i) + quad, v128.bitselect(get(HEADING, i), stored(quad, 12 + i), moving))
    v128.store(quad + i * map.LANES, get(ACCELERATION, i), map.SUM)
  }
}

/** The uniforms are the axis, the centre, the two ranges, and then `orbits`, `framed` and `rigid`. */
export function apply(end: i32): void {
  const orbits = v128.any_true(uniform(10))
  const framed = v128.any_true(uniform(11))
  for (let quad = 0; quad < end; quad += 16) {
    const moving = v128.load(quad, map.MOVING)
    if (!v128.any_true(moving)) continue
    const key = v128.load(column(map.KEY) + quad)
    integrate(quad, key, moving)
    for (let i = 0; i < 3; i++) {
      const carried = framed
        ? fromEmitter(quad, i, get(SUMS, at.VELOCITY), get(SUMS, at.VELOCITY + 1), get(SUMS, at.VELOCITY + 2))
        : get(SUMS, at.VELOCITY + i)
      set(VELOCITY, i, v128.load(column(map.VX + 4 * i) + quad))
      set(ACCELERATION, i, v128.load(quad + i * map.LANES, map.SUM))
      const flown = mul(get(VELOCITY, i), get(FLIGHT, 0))
      set(OWN, i, mul(flown, uniform(12)))
      set(REST, i, add(addScaled(carried, get(ACCELERATION, i), get(FLIGHT, 1)), sub(flown, get(OWN, i))))
    }
    if (orbits) orbit(quad, key, moving)
    const pace = f32x4.pmax(div(get(SUMS, at.PACE), dt(quad)), splat(f32(at.MIN_PACE)))
    v128.store(quad, pace, map.PACE)
    for (let i = 0; i < 3; i++) {
      const flight = addScaled(mul(get(VELOCITY, i), get(FLIGHT, 2)), get(ACCELERATION, i), get(FLIGHT, 3))
      v128.store(quad + i * map.LANES, sub(add(get(OWN, i), get(REST, i)), mul(pace, flight)), map.SHIFT)
    }
  }
}
