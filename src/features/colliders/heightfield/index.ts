import * as v from 'valibot'
import { leaf } from '../../../values/leaf.js'
import { pair, readNumbers } from '../../../values/numbers.js'
import { placeEntries } from '../../../values/place.js'
import { tagged } from '../../../values/structure.js'
import { defineCollider, responseEntries } from '../../../simulation/motion/collider.js'
import { HeightfieldSurface } from './surface.js'

/** The ground under a grid of heights, centred on `position`. Particles pass beside it freely. */
export const heightfield = defineCollider(
  tagged('heightfield', {
    ...placeEntries,
    /** Rows from −z to +z, each from −x to +x, in units. Writes to a Float32Array take effect at once. */
    heights: leaf<Float32Array | readonly number[], Float32Array | number[]>(
      { kind: 'numbers' },
      'is not a list or Float32Array of finite numbers',
      readNumbers,
    ),
    /** Heights along x and along z. Default: a square grid. */
    resolution: v.optional(pair({ min: 2, integer: true })),
    /** Full widths along x and z, in units. Default 1. */
    size: v.optional(pair({ min: 1e-6 }), 1),
    ...responseEntries,
  }),
  ({ position, heights, resolution, size }) => {
    const side = Math.sqrt(heights.length)
    return new HeightfieldSurface(position, heights, resolution ?? [side, side], size)
  },
)
