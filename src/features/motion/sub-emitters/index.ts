import * as v from 'valibot'
import type { Entries } from '../../../config/entries.js'
import { MAX_PARTICLES } from '../../../config/limits.js'
import type { SubEmitter } from '../../../simulation/events/link.js'
import { boolean, choice, text } from '../../../values/choices.js'
import { number } from '../../../values/numbers.js'
import { list, record } from '../../../values/structure.js'
import type { Feature } from '../../define.js'
import { SubEmitterLink } from './link.js'

const ownEntries = {
  /** What happens to a particle to set it off. */
  on: choice('an event', ['birth', 'death', 'collision', 'update']),
  /** The name of the field or layer to emit into. */
  field: text(),
  /** Births each time. Default 1. */
  count: v.optional(number({ min: 0, max: MAX_PARTICLES, integer: true }), 1),
  /** For `update`: times a second of each particle's life. Default 30. */
  rate: v.optional(number({ min: 0, max: 1000 }), 30),
  /** The chance each time, from 0 to 1. Default 1. */
  probability: v.optional(number({ min: 0, max: 1 }), 1),
  /** Multiply the new particles' colour by the parent's birth colour. Default true. */
  inheritColor: v.optional(boolean(), true),
  /** In place of `count` births, play that layer's own timeline, which then runs only so. On `birth` it follows the particle until that dies. Default false. */
  play: v.optional(boolean(), false),
}

type Item<Birth extends Entries> = ReturnType<typeof record<typeof ownEntries & Birth>>

/** `Birth` is the birth values, with no defaults: what is left out comes from the field that is emitted into. */
export type SubEmitterEntries<Birth extends Entries> = {
  /** Emit into another field when a particle is born, dies, collides or lives on. Default: none. */
  subEmitters: v.OptionalSchema<ReturnType<typeof list<Item<Birth>>>, []>
}

const parts: Feature<{ subEmitters: SubEmitter[] }> = {
  name: 'subEmitters',
  nestedOptions: (birth) => ({
    subEmitters: v.optional(list(record('a sub-emitter', { ...ownEntries, ...birth })), []),
  }),
  check: (config, at, checkGiven) =>
    config.subEmitters.forEach(({ shape }, i) => shape && checkGiven({ shape }, `${at}subEmitters[${i}].`)),
  stepped: (config) => config.subEmitters.some(({ on }) => on === 'update'),
  cpuOnly: (config) => config.subEmitters.length > 0 && 'subEmitters need to hear of each particle',
  links: (config, origin, previous) =>
    config.subEmitters.map((own, i) =>
      previous[i]?.config === own ? previous[i] : new SubEmitterLink(origin, own, i),
    ),
}

/** Births in another field, set off by what happens to this one's particles. */
export const subEmitters: Feature = parts
