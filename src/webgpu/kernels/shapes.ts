// The samplers of src/shapes, on the same random channels.
import { Break, cos, cross, float, If, Loop, select, sin, sqrt, uint, vec3 } from 'three/tsl'
import { SHAPE } from '../../math/random.js'
import type { ResolvedShape } from '../../shapes/table.js'
import { random } from '../../tsl/random.js'
import type { Bool, Float, Uint, Vec3 } from '../../tsl/types.js'

export type ShapeType = ResolvedShape['type']

/** One draw from a shape. A sampler assigns to `place`, `direction` and `color`, which start as 0, +y and white. */
export interface ShapeDraw {
  key: Uint
  surface: Bool
  /** The numbers that `shapeValues` gave, or for a shape with a table its offset and count. */
  value(index: number): Float
  word(index: number): Uint
  table(index: Uint): Float
  /** The particle's number in a standing population, and that one's size, which is otherwise 0. */
  member: Uint
  population: Uint
  place: Vec3
  direction: Vec3
  color: Vec3
}

/** Floats in a table for each point (place, colour) and each triangle (running area, corners). */
export const POINT_WIDTH = 6
export const TRIANGLE_WIDTH = 10

const TURN = 2 * Math.PI
const pick = ({ key }: ShapeDraw, channel: number): Float => random(key, SHAPE + channel)
const around = (turn: Float): Vec3 => vec3(cos(turn), 0, sin(turn))
const triple = (draw: ShapeDraw, at: number): Vec3 =>
  vec3(draw.value(at), draw.value(at + 1), draw.value(at + 2))
const listed = ({ table }: ShapeDraw, at: Uint, offset: number): Vec3 =>
  vec3(table(at.add(uint(offset))), table(at.add(uint(offset + 1))), table(at.add(uint(offset + 2))))

/** Uniform over the zone of the sphere between two cosines from +y. */
export function aim(key: Uint, top: Float, bottom: Float): Vec3 {
  const up = top.add(bottom.sub(top).mul(random(key, SHAPE))).toConst()
  const turn = random(key, SHAPE + 1)
    .mul(TURN)
    .toConst()
  return around(turn)
    .mul(sqrt(up.mul(up).oneMinus().max(0)))
    .add(vec3(0, up, 0))
}

function ball(draw: ShapeDraw, bottom: number): void {
  draw.direction.assign(aim(draw.key, float(1), float(bottom)))
  const share = select(
    draw.surface,
    1,
    pick(draw, 2)
      .max(1e-30)
      .pow(1 / 3),
  )
  draw.place.assign(draw.direction.mul(draw.value(0).mul(share)))
}

function disc(draw: ShapeDraw): void {
  const distance = draw.value(0).mul(select(draw.surface, 1, sqrt(pick(draw, 2))))
  draw.place.assign(
    around(select(draw.surface, pick(draw, 1), pick(draw, 3)).mul(TURN).toConst()).mul(distance),
  )
}

/** floor(member × points / population), whose product needs more than 32 bits: a guess in floats, then corrected. */
function spreadOver(points: Uint, { member, population }: ShapeDraw): Uint {
  const guess = uint(float(member).mul(float(points).div(float(population)))).toConst()
  const error = member.mul(points).sub(guess.mul(population)).toInt()
  return uint(guess.toInt().add(float(error).add(0.5).div(float(population)).floor().toInt()))
}

const samplers: Record<ShapeType, (draw: ShapeDraw) => void> = {
  point: (draw) => void draw.direction.assign(aim(draw.key, float(1), float(-1))),
  line: (draw) =>
    void draw.place.assign(triple(draw, 0).add(triple(draw, 3).sub(triple(draw, 0)).mul(pick(draw, 0)))),
  box(draw) {
    const { place, direction } = draw
    const size = triple(draw, 0).toConst()
    place.assign(size.mul(vec3(pick(draw, 0), pick(draw, 1), pick(draw, 2)).sub(0.5)))
    If(draw.surface, () => {
      const faces = size.yxx.mul(size.zzy).toConst()
      const area = pick(draw, 3).mul(faces.x.add(faces.y).add(faces.z)).toConst()
      const later = select(area.lessThan(faces.x.add(faces.y)), vec3(0, 1, 0), vec3(0, 0, 1))
      const axis = select(area.lessThan(faces.x), vec3(1, 0, 0), later).toConst()
      direction.assign(axis.mul(select(pick(draw, 4).lessThan(0.5), -1, 1)))
      place.assign(place.mul(axis.oneMinus()).add(direction.mul(size).mul(0.5)))
    })
  },
  sphere: (draw) => ball(draw, -1),
  hemisphere: (draw) => ball(draw, 0),
  cone(draw) {
    draw.direction.assign(aim(draw.key, select(draw.surface, draw.value(1), 1).toConst(), draw.value(1)))
    disc(draw)
  },
  disc,
  torus(draw) {
    const radius = draw.value(0).toConst()
    const depth = draw
      .value(1)
      .mul(select(draw.surface, 1, sqrt(pick(draw, 0))))
      .toConst()
    const round = pick(draw, 1).mul(TURN).toConst()
    const out = cos(round).toVar()
    If(radius.mul(pick(draw, 2)).lessThan(depth.mul(out).negate()), () => void out.assign(out.negate()))
    const outward = around(pick(draw, 3).mul(TURN).toConst()).toConst()
    draw.direction.assign(outward.mul(out).add(vec3(0, sin(round), 0)))
    draw.place.assign(outward.mul(radius).add(draw.direction.mul(depth)))
  },
  mesh(draw) {
    const rowOf = (triangle: Uint): Uint => draw.word(0).add(triangle.mul(uint(TRIANGLE_WIDTH)))
    const chosen = uint(0).toVar()
    const last = draw.word(1).sub(uint(1)).toVar()
    const area = pick(draw, 0)
      .mul(draw.table(rowOf(last)))
      .toConst()
    Loop({ start: 0, end: 32 }, () => {
      If(chosen.greaterThanEqual(last), () => void Break())
      const middle = chosen.add(last).shiftRight(uint(1)).toConst()
      If(draw.table(rowOf(middle)).greaterThan(area), () => void last.assign(middle)).Else(
        () => void chosen.assign(middle.add(uint(1))),
      )
    })
    const row = rowOf(chosen).toConst()
    const [a, b, c] = [1, 4, 7].map((offset) => listed(draw, row, offset).toConst())
    const fromA = sqrt(pick(draw, 1)).toConst()
    draw.place.assign(a.add(b.sub(a).mul(fromA)).add(c.sub(b).mul(fromA.mul(pick(draw, 2)))))
    const normal = cross(c.sub(b), a.sub(b)).toConst()
    draw.direction.assign(normal.div(normal.length().max(1e-30)))
  },
  points(draw) {
    const count = draw.word(1).toConst()
    const index = uint(pick(draw, 2).mul(float(count))).toVar()
    If(draw.population.greaterThan(uint(0)), () => void index.assign(spreadOver(count, draw)))
    const row = draw
      .word(0)
      .add(index.mod(count).mul(uint(POINT_WIDTH)))
      .toConst()
    samplers.point(draw)
    draw.place.assign(listed(draw, row, 0))
    draw.color.assign(listed(draw, row, 3))
  },
}

export const shapeTypes = /* @__PURE__ */ Object.keys(samplers) as ShapeType[]

export const sampleShape = (type: ShapeType, draw: ShapeDraw): void => samplers[type](draw)

/** Writes the numbers that a shape's sampler reads as `value`. */
export function writeShapeValues(shape: ResolvedShape, out: Float32Array, at: number): void {
  if ('radius' in shape) out[at] = shape.radius
  if (shape.type === 'cone') out[at + 1] = Math.cos(shape.angle)
  if (shape.type === 'torus') out[at + 1] = shape.tube
  if (shape.type === 'box') out.set(shape.size, at)
  if (shape.type !== 'line') return
  out.set(shape.from, at)
  out.set(shape.to, at + 3)
}
