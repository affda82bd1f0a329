import * as v from 'valibot'
import { choice } from '../../../values/choices.js'
import { rangeVector } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'
import { axisValues } from '../axis-values.js'
import { BIRTH_AXES, BirthAxes } from './birth-axes.js'
import { createGlsl } from './glsl.js'

const birth = {
  /** The starting turn within the axes of `facing`: Euler XYZ in radians, each a range. Default `[0, 0, 0]`. */
  orientation: v.optional(rangeVector(), [0, 0, 0]),
  /** How fast each angle of `orientation` grows, in radians a second, each a range. Default `[0, 0, 0]`. */
  angularVelocity: v.optional(rangeVector({ min: -60_000, max: 60_000 }), [0, 0, 0]),
}

const look = {
  /** The order of the angles of `orientation`, as an `Euler`'s. `YXZ` is yaw, pitch and roll. Default `XYZ`. */
  orientationOrder: v.optional(choice('an order of angles', ['XYZ', 'YXZ']), 'XYZ'),
}

const angles = /* @__PURE__ */ axisValues('orientation', 0)
const rates = /* @__PURE__ */ axisValues('angularVelocity', 0)

/** Turns particles in three dimensions, and gives `facing` its `fixed`, `world`, `view` and `direction`. */
export const orientation = defineFeature(
  'orientation',
  { birth, look },
  {
    values: [...angles, ...rates],
    attributes: ({ facing }) => BIRTH_AXES[facing],
    module({ facing }, context, previous: BirthAxes | undefined) {
      if (!BIRTH_AXES[facing]) return undefined
      return previous?.facing === facing ? previous : new BirthAxes(facing, context)
    },
    look({ facing, orientationOrder }, { uses }) {
      const [attributes, turned, turning] = [BIRTH_AXES[facing], uses(angles), uses(rates)]
      const flags = {
        FRAMED: attributes || facing === 'world' || facing === 'view',
        VIEW_AXES: facing === 'view',
        YAW_FIRST: orientationOrder === 'YXZ',
        BIRTH_AXES: attributes,
        ALONG_DIRECTION: facing === 'direction',
        ORIENTED: turned || turning,
      }
      if (!flags.FRAMED && !flags.ORIENTED) return undefined
      return { flags, attributes, glsl: createGlsl(attributes), animated: turning }
    },
  },
)
