// What a change of config does to the particles that a pool already holds.
import { Matrix4 } from 'three'
import { transformSlot } from '../motion/space.js'
import {
  EMITTER_AXES,
  EMITTER_ORIGIN,
  HEADING,
  HOME,
  POSITION,
  VELOCITY,
  type Attribute,
} from './attributes.js'
import { sourceIndex } from './owner.js'
import type { Pool } from './pool.js'

const columnsOf = (pool: Pool, attributes: readonly Attribute[]): Float32Array[] =>
  attributes.flatMap((attribute) => pool.column(attribute)?.floats ?? [])

/**
 * Carries the particles into a `space` from the other, without moving them in the world. `frameOf` gives the world
 * matrix of the local frame of the source with that index.
 */
export function changeSpace(
  pool: Pool,
  space: 'world' | 'local',
  frameOf: (source: number) => Matrix4,
): void {
  const matrix = new Matrix4()
  let scale = 1
  let source = -1
  const inUse = (vectors: Attribute[][]): Float32Array[][] =>
    vectors.map((vector) => columnsOf(pool, vector)).filter(({ length }) => length > 0)
  const points = inUse([POSITION, HOME, EMITTER_ORIGIN])
  const directions = inUse([VELOCITY, ...[0, 3, 6].map((first) => EMITTER_AXES.slice(first, first + 3))])
  pool.forEach((slot) => {
    if (source !== sourceIndex(pool.owner[slot])) {
      matrix.copy(frameOf((source = sourceIndex(pool.owner[slot]))))
      if (space === 'local') matrix.invert()
      scale = Math.cbrt(Math.abs(matrix.determinant()))
    }
    for (const point of points) transformSlot(point, slot, matrix, 1)
    for (const direction of directions) transformSlot(direction, slot, matrix, 0)
    pool.columns.size[slot] *= scale
  })
  // The next step finds them again.
  for (const heading of columnsOf(pool, HEADING)) heading.fill(0)
  pool.revision++
}

/** Swaps the columns that one config asked for for those of another. */
export function changeAttributes(
  pool: Pool,
  before: readonly Attribute[],
  wanted: readonly Attribute[],
): void {
  pool.drop(before.filter((attribute) => !wanted.includes(attribute)))
  if (wanted.includes(HOME[0])) addHomes(pool)
  pool.use(wanted)
}

/** Where a particle is stands in for where it was born; standing populations then draw their true homes. */
export function addHomes(pool: Pool): void {
  if (pool.columns.homeX) return
  pool.use(HOME)
  const position = columnsOf(pool, POSITION)
  if (pool.span > 0) columnsOf(pool, HOME).forEach((home, axis) => home.set(position[axis]))
}
