import * as v from 'valibot'
import { peakOf } from '../../../render/look/curve-texture.js'
import { curveVector } from '../../../values/curve-vector.js'
import { rangeVector } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'
import { axisValues, axisVector } from '../axis-values.js'
import { LongestAxis } from './longest-axis.js'

const birth = {
  /** Multiplies the size along the particle's own axes: `[x, y, z]`, each a range. Default `[1, 1, 1]`. */
  sizeAxes: v.optional(rangeVector({ min: 0 }), [1, 1, 1]),
}

const look = {
  /** Curves that multiply the size along the particle's own axes: `[x, y, z]`, each a curve or `null`. Default: none. */
  sizeAxesOverLife: v.optional(curveVector(), null),
}

const values = /* @__PURE__ */ axisValues('sizeAxes', 1)

/** A size for each of a particle's own axes. */
export const sizeAxes = defineFeature(
  'sizeAxes',
  { birth, look },
  {
    values,
    look({ sizeAxesOverLife: curves }, { keep, uses }) {
      if (!uses(values) && !curves) return undefined
      const overLife = 'if (particle.lifetime < 1e29) size *= kitSizeAxesOverLife(particle.life).xyz;'
      return {
        flags: { SIZE_AXES_CURVES: curves },
        curves: curves ? { kitSizeAxesOverLife: curves } : undefined,
        glsl: { size: `size *= ${axisVector('sizeAxes')};\n${curves ? overLife : ''}` },
        maxScale: Math.max(1, ...(curves ?? []).map(peakOf)),
        update: keep('longestAxis', null, () => new LongestAxis(values)).update,
      }
    },
  },
)
