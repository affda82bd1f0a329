import * as v from 'valibot'
import { colorChannels, peakOf } from '../../../render/look/curve-texture.js'
import { createStrip } from '../../../render/look/strip.js'
import { gradient } from '../../../values/colors.js'
import { curve } from '../../../values/curves.js'
import { number } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'
import { glsl } from './glsl.js'
import { TrailHistory } from './history.js'
import { TrailUpload } from './upload.js'

const trailSchema = record('a trail', {
  /** How far back it reaches, in seconds. Default 0.5. */
  length: v.optional(number({ min: 0.01, max: 60 }), 0.5),
  /** Pieces along it. Default 16. */
  segments: v.optional(number({ min: 1, max: 64, integer: true }), 16),
  /** A share of the particle's size. Default 1. */
  width: v.optional(number({ min: 0 }), 1),
  /** Multiplies the width, from head to tail. Default `[1, 0]`. */
  widthOverLength: v.optional(curve(), [1, 0]),
  /** Multiplies the opacity, from head to tail. Default `[1, 0]`. */
  opacityOverLength: v.optional(curve(), [1, 0]),
  /** Multiplies the colour, from head to tail. Default: none. */
  colorOverLength: v.optional(gradient(), null),
})

const look = {
  /** Draws a ribbon behind each particle. Default: none. */
  trail: v.optional(v.nullable(trailSchema), null),
}

/** A ribbon behind each particle, along the path that it has flown. */
export const trail = defineFeature(
  'trail',
  { look },
  {
    stepped: ({ trail }) => trail,
    cpuOnly: ({ trail }) => trail && 'trail keeps a history of each particle',
    module({ trail }, { pool, drawn }, previous: TrailHistory | undefined) {
      if (!trail) return undefined
      const serves = previous?.length === trail.length && previous.segments === trail.segments
      return serves ? previous : new TrailHistory(pool, drawn, trail.length, trail.segments)
    },
    ownMesh: true,
    look({ trail }, { keep, createBuffer }) {
      if (!trail) return undefined
      const { length, segments, width, widthOverLength } = trail
      const upload = keep('trailUpload', null, () => new TrailUpload(createBuffer('trail')))
      return {
        flags: { TRAIL: true },
        uniforms: { kitTrail: [length, length / segments, width], ...upload.uniforms },
        curves: {
          kitColorOverLength: colorChannels(trail.colorOverLength, trail.opacityOverLength),
          kitWidthOverLength: [widthOverLength],
        },
        primitive: {
          // One more piece joins the particle to its newest sample.
          geometry: keep('trailStrip', segments, () => createStrip(segments + 1, 0)),
          radius: (width * peakOf(widthOverLength)) / 2,
        },
        glsl,
        needsVelocity: true,
        update: (backend, bounds) =>
          upload.update(backend.pool, backend.module('trail') as TrailHistory, bounds),
      }
    },
  },
)
