import { cos, float, select, sin, sqrt, uint, vec3 } from 'three/tsl'
import type * as v from 'valibot'
import { SHAPE } from '../math/random.js'
import type { Sampler } from '../simulation/birth/shape.js'
import { random } from './random.js'
import { firstPassing } from './search.js'
import type { Float, Uint, Vec3 } from './types.js'

/** One draw from a shape. A twin assigns to `position`, `direction` and `color`, which start as 0, +y and white. */
export interface ShapePoint {
  key: Uint
  position: Vec3
  direction: Vec3
  color: Vec3
  /** The particle's number in a standing population, and that population's size, which is otherwise 0. */
  member: Uint
  population: Uint
  /** For a shape with an `order` or an `arc`: as the CPU's `ShapePoint` has them. */
  order?: { along: Float; arc: Float }
  /** For a shape with a table: how many rows it has, and the number at a place in it. */
  rows: Uint
  cell(row: Uint, column: number): Float
}

/** A shape's points or triangles, as rows of numbers on the device. */
export interface ShapeTable<Config, Of> {
  /** What the rows are, for an error. */
  noun: string
  /** Numbers in a row. */
  width: number
  rows(sampler: Of): number
  /** Fills `out`, which may have room for only the first rows. */
  write(config: Config, sampler: Of, out: Float32Array): void
  /** Samplers with the same key share one table. Default: the sampler itself. */
  key?(sampler: Of): object
  /** Whether it must be written again each time that births are sent. */
  changes?(sampler: Of): boolean
}

type ShapeFeature = { shape: { schema: v.GenericSchema } }

/** A shape's `Sampler` in TSL, on the same random channels: the `shape` that the `tsl.ts` in its folder exports. */
export interface ShapeTwin<
  Feature extends ShapeFeature = ShapeFeature,
  Of extends Sampler = Sampler,
  Config = v.InferOutput<Feature['shape']['schema']>,
> {
  /** What `sample` is given, in this order. There must be as many for every config. */
  numbers?(config: Config): readonly number[]
  table?: ShapeTable<Config, Of>
  sample(point: ShapePoint, numbers: Float[]): void
}

/** The value of one of the shape's random channels, counted from 0. */
export const pick = ({ key }: ShapePoint, channel: number): Float => random(key, SHAPE + channel)

/** Three neighbouring numbers of a row of the shape's table. */
export const cells = ({ cell }: ShapePoint, row: Uint, column: number): Vec3 =>
  vec3(cell(row, column), cell(row, column + 1), cell(row, column + 2))

/** The unit vector in the xz plane that is a share of a turn from +x. */
export function around(share: Float): Vec3 {
  const angle = share.mul(2 * Math.PI).toConst()
  return vec3(cos(angle), 0, sin(angle))
}

/** The row of a table whose first column is a running total, whatever its sign, at a share of the whole. */
export function rowAt({ rows, cell }: ShapePoint, share: Float): Uint {
  const wanted = share.mul(cell(rows.sub(uint(1)), 0).abs()).toConst()
  return firstPassing(rows, (row) => cell(row, 0).abs().greaterThan(wanted))
}

type Drawn = Pick<ShapePoint, 'key' | 'order'>

/** How far along the shape its `order` puts a point; where it has none, `drawn`. */
export const along = ({ order }: Drawn, drawn: Float): Float =>
  order ? select(order.along.lessThan(0), drawn, order.along) : drawn

/** `around`, within the shape's arc and in its order. */
export const drawTurn = (point: Drawn, drawn: Float): Vec3 =>
  around(point.order ? along(point, drawn.oneMinus()).mul(point.order.arc).oneMinus() : drawn)

/** Uniform over the zone of the sphere between two cosines from +y. Takes the first two shape channels. */
export function aim(point: Drawn, top: Float = float(1), bottom: Float = float(-1)): Vec3 {
  const { key } = point
  const up = top.add(bottom.sub(top).mul(random(key, SHAPE))).toConst()
  const out = sqrt(up.mul(up).oneMinus().max(0))
  const level = drawTurn(point, random(key, SHAPE + 1))
  return level.mul(out).add(vec3(0, up, 0))
}
