import * as v from 'valibot'
import { color } from '../../../values/colors.js'
import { number } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'
import { ParticleLights } from './particle-lights.js'

/** Each takes uniforms in every lit material of the scene, of which a device has only so many. */
const MAX_LIGHTS = 32

const lightSchema = record('a light', {
  /** As a `PointLight`'s, for a particle of opacity 1. Default 1. */
  intensity: v.optional(number({ min: 0 }), 1),
  /** How far it reaches, in units. Default 0, which is no limit. */
  distance: v.optional(number({ min: 0 }), 0),
  /** How many lights there are. Only a change of this recompiles the scene's materials. Default 4. */
  max: v.optional(number({ min: 0, max: MAX_LIGHTS, integer: true }), 4),
  /** Multiplies the particle's colour. Default white. */
  color: v.optional(color(), 'white'),
})

const look = {
  /** The brightest particles carry point lights, in their own colours. Default: none. */
  light: v.optional(v.nullable(lightSchema), null),
}

/** Point lights that the brightest particles carry. */
export const light = defineFeature(
  'light',
  { look },
  {
    cpuOnly: ({ light }) => light && 'light needs the brightness of every particle',
    look(config, { keep }) {
      const { light } = config
      if (!light) return undefined
      const lights = keep('lights', light.max, () => new ParticleLights(light.max))
      lights.configure(light, config)
      return { child: lights.group, update: (backend) => lights.update(backend) }
    },
  },
)
