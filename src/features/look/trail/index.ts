import * as v from 'valibot'
import { boolean } from '../../../values/choices.js'
import { curve } from '../../../values/curves.js'
import { number } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'
import { leftInWorld, stripEntries, stripLook } from '../strip/look.js'
import { glsl } from './glsl.js'
import { TrailHistory } from './history.js'
import { TrailInstances } from './instances.js'
import { MAX_SEGMENTS } from './sample-times.js'
import { TrailUpload } from './upload.js'

const trailSchema = record('a trail', {
  /** How far back it reaches, in seconds. Default 0.5. */
  length: v.optional(number({ min: 0.01, max: 60 }), 0.5),
  /** Pieces along it. Default 16. */
  segments: v.optional(number({ min: 1, max: MAX_SEGMENTS, integer: true }), 16),
  /** Multiplies the width, from head to tail. Default `[1, 0]`. */
  widthOverLength: v.optional(curve(), [1, 0]),
  /** Multiplies the opacity, from head to tail. Default `[1, 0]`. */
  opacityOverLength: v.optional(curve(), [1, 0]),
  ...stripEntries,
  /** Whether it stays after its particle has died, until its tail has caught up. Default false. */
  outlive: v.optional(boolean(), false),
  /** Whether the particle itself is drawn. Default true. */
  head: v.optional(boolean(), true),
})

const look = {
  /** Draws a strip behind each particle. Default: none. */
  trail: v.optional(v.nullable(trailSchema), null),
}

/** A strip behind each particle, along the path that it has flown. */
export const trail = defineFeature(
  'trail',
  { look },
  {
    stepped: ({ trail }) => trail,
    cpuOnly: ({ trail }) => trail && 'trail keeps a history of each particle',
    module(config, context, previous: TrailHistory | undefined) {
      if (!config.trail) return undefined
      const { length, segments, outlive } = config.trail
      const settings = { length, segments, outlive, inWorld: leftInWorld(config.trail, config) }
      return previous?.configure(settings) ?? new TrailHistory(context, settings)
    },
    ownMesh: true,
    look(config, context) {
      const { trail } = config
      if (!trail) return undefined
      const { keep, createBuffer } = context
      // One more piece joins the particle to its newest sample.
      const strip = stripLook('trail', trail, { ...trail, pieces: trail.segments + 1 }, config, context)
      const upload = keep('trailUpload', null, () => new TrailUpload(createBuffer('trail')))
      const instances = trail.outlive
        ? keep('trailInstances', null, () => new TrailInstances(createBuffer('trail')))
        : undefined
      return {
        ...strip,
        flags: { ...strip.flags, TRAIL: true, OWN_INSTANCES: instances },
        uniforms: {
          ...strip.uniforms,
          ...upload.uniforms,
          ...(instances && { kitTrails: instances.buffer }),
        },
        primitive: { ...strip.primitive, instances },
        glsl,
        needsVelocity: true,
        ended: (backend) => (backend.module('trail') as TrailHistory).ended,
        update(backend, bounds) {
          const history = backend.module('trail') as TrailHistory
          upload.update(backend.pool, history, bounds)
          instances?.update(backend.pool, history, bounds)
        },
      }
    },
  },
)
