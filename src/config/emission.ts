import * as v from 'valibot'
import { boolean } from '../values/choices.js'
import { endlessNumber, number, range } from '../values/numbers.js'
import { list, record } from '../values/structure.js'
import { MAX_PREWARM, MAX_PARTICLES } from './limits.js'

const burstSchema = record('a burst', {
  /** Seconds into the timeline. Default 0. */
  time: v.optional(number({ min: 0 }), 0),
  /** Births each time it fires; a range is drawn each time. */
  count: range({ min: 0, max: MAX_PARTICLES, integer: true, oftenFixed: true }),
  /** The chance that it fires, each time that it is due. Default 1. */
  probability: v.optional(number({ min: 0, max: 1 }), 1),
  /** How many times it fires; may be `Infinity`. Default 1. */
  cycles: v.optional(endlessNumber({ min: 0, integer: true }), 1),
  /** Seconds between cycles. Default 1. */
  interval: v.optional(number({ min: 0 }), 1),
})

/** When particles are born. Each source has its own. */
export const emissionEntries = {
  /** Births a second; each emitter or play draws once from a range. Default 20, or 0 where `count`, `bursts` or `rateOverDistance` is given. */
  rate: v.optional(range({ min: 0, max: 1e30, oftenFixed: true }), 20),
  /** Births for each unit that the emitter moves. Default 0. */
  rateOverDistance: v.optional(number({ min: 0 }), 0),
  /** A standing population: there from the first frame, each death replaced at once. Default 0. */
  count: v.optional(number({ min: 0, max: MAX_PARTICLES, integer: true }), 0),
  /** Many births at one moment: `[{ time, count, cycles, interval, probability }]`. Default: none. */
  bursts: v.optional(list(burstSchema), []),
  /** Seconds after which births end, or the timeline repeats. Default `Infinity`. */
  duration: v.optional(endlessNumber({ min: 0 }), Infinity),
  /** Repeat the timeline after each `duration`. Default false. */
  loop: v.optional(boolean(), false),
  /** Seconds before the timeline starts; each emitter or play draws once from a range. Default 0. */
  delay: v.optional(range({ min: 0, oftenFixed: true }), 0),
  /** With false its own timeline waits for `play` or `restart`; `spawn` and `emit` work all the same. Default true. */
  autoPlay: v.optional(boolean(), true),
  /** Seconds already run at mount. Default 0. */
  prewarm: v.optional(number({ min: 0, max: MAX_PREWARM }), 0),
}
