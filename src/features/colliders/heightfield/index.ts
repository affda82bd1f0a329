import * as v from 'valibot'
import { leaf } from '../../../values/leaf.js'
import { pair, readNumbers } from '../../../values/numbers.js'
import { placeEntries } from '../../../values/place.js'
import { tagged } from '../../../values/structure.js'
import { HeightfieldSurface } from './surface.js'
import { refuse } from '../../../values/error.js'
import { defineCollider, responseEntries } from '../define.js'

/** The ground under a grid of heights, centred on `position`. Particles pass beside it freely. */
export const heightfieldCollider = defineCollider(
  'heightfieldCollider',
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
  {
    check({ heights, resolution }, path) {
      const side = Math.max(2, Math.round(Math.sqrt(heights.length)))
      const [columns, rows] = resolution ?? [side, side]
      if (columns * rows !== heights.length)
        refuse(
          `${path}.heights`,
          heights,
          `has ${heights.length} heights, not a resolution of ${columns} × ${rows}`,
        )
    },
    create: ({ position, heights, resolution, size }) => {
      const side = Math.sqrt(heights.length)
      return new HeightfieldSurface(position, heights, resolution ?? [side, side], size)
    },
  },
)
