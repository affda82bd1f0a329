import * as v from 'valibot'
import { boolean, choice } from '../../../values/choices.js'
import { curve } from '../../../values/curves.js'
import { endlessNumber, number } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'
import { leftInWorld, stripEntries, stripLook } from '../strip/look.js'
import { glsl } from './glsl.js'
import { RibbonPoints } from './points.js'
import { RibbonStrips } from './strips.js'

const ribbonSchema = record('a ribbon', {
  /** It turns to the `camera`, lies `flat` in xz, or is `fixed` along the emitter's x. Default: the field's `facing`. */
  facing: v.optional(choice('a ribbon’s facing', ['camera', 'flat', 'fixed'])),
  /** How far back it reaches, in seconds: older particles are left out. Default `Infinity`. */
  length: v.optional(endlessNumber({ min: 0.01 }), Infinity),
  /** Pieces from one particle to the next; more than 1 makes a smooth curve through them. Default 1. */
  segments: v.optional(number({ min: 1, max: 64, integer: true }), 1),
  /** Multiplies the width, from the newest particle to the oldest. Default: none. */
  widthOverLength: v.optional(curve(), null),
  /** Multiplies the opacity, from the newest particle to the oldest. Default: none. */
  opacityOverLength: v.optional(curve(), null),
  ...stripEntries,
  /** Whether it stays after its emitter has unmounted, for as long as its particles live. Default true. */
  outlive: v.optional(boolean(), true),
  /** Whether the particles themselves are drawn. If not, it takes the field's `texture` where it has none. Default false. */
  head: v.optional(boolean(), false),
})

const look = {
  /** Joins each emitter's or play's particles, in order of birth, into one strip. Default: none. */
  ribbon: v.optional(v.nullable(ribbonSchema), null),
}

/** A strip through each emitter's particles: a slash, a beam, tyre marks. */
export const ribbon = defineFeature(
  'ribbon',
  { look },
  {
    stepped: ({ ribbon }) => ribbon,
    cpuOnly: ({ ribbon }) => ribbon && 'ribbon joins particles in their order',
    module: (config, context, previous: RibbonStrips | undefined) =>
      config.ribbon
        ? (previous ?? new RibbonStrips(context)).configure(leftInWorld(config.ribbon, config))
        : undefined,
    ownMesh: true,
    look(config, context) {
      const { ribbon } = config
      if (!ribbon) return undefined
      const sheet = 'flipbook' in config && config.flipbook
      const texture = ribbon.texture ?? (ribbon.head || sheet ? null : config.texture)
      const strip = stripLook('ribbon', ribbon, { pieces: 1, texture }, config, context)
      const points = context.keep(
        'ribbonPoints',
        null,
        () => new RibbonPoints(context.createBuffer('ribbon')),
      )
      const facing: string = ribbon.facing ?? config.facing
      return {
        ...strip,
        flags: {
          ...strip.flags,
          RIBBON: true,
          OWN_INSTANCES: true,
          STRIP_FIXED: facing === 'fixed',
          STRIP_FLAT: facing === 'flat',
        },
        uniforms: { ...strip.uniforms, kitRibbon: points.buffer },
        primitive: { ...strip.primitive, instances: points },
        glsl,
        update: (backend, bounds) => points.update(backend, ribbon, bounds),
      }
    },
  },
)
