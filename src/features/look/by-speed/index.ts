import * as v from 'valibot'
import { colorChannels, peakOf } from '../../../render/look/curve-texture.js'
import { gradient } from '../../../values/colors.js'
import { curve } from '../../../values/curves.js'
import { range } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'

const curvesSchema = record('a set of curves by speed', {
  /** The speeds at which the curves start and end, in units a second. Default `[0, 1]`. */
  range: v.optional(range({ min: 0 }), [0, 1]),
  /** Multiplies `size`. Default: none. */
  size: v.optional(curve(), null),
  /** Multiplies `opacity`. Default: none. */
  opacity: v.optional(curve(), null),
  /** Multiplies `color`. Default: none. */
  color: v.optional(gradient(), null),
})

const look = {
  /** Curves over each particle's present speed. Default: none. */
  bySpeed: v.optional(v.nullable(curvesSchema), null),
}

/** `kitSpeedRange` is the least speed and the range's width. */
const particle = /* glsl */ `
  float t = saturate((length(particle.velocity) - kitSpeedRange.x) / kitSpeedRange.y);
  particle.color *= kitColorBySpeed(t);
  particle.size *= kitSizeBySpeed(t).x;`

/** Size, opacity and colour that follow a particle's speed. */
export const bySpeed = defineFeature(
  'bySpeed',
  { look },
  {
    look({ bySpeed }) {
      if (!bySpeed) return undefined
      const { range, size, opacity, color } = bySpeed
      return {
        uniforms: { kitSpeedRange: [range[0], Math.max(range[1] - range[0], 1e-6)] },
        curves: { kitColorBySpeed: colorChannels(color, opacity), kitSizeBySpeed: [size] },
        glsl: { particle },
        needsVelocity: true,
        maxScale: peakOf(size),
        lowersOpacity: !!opacity,
      }
    },
  },
)
