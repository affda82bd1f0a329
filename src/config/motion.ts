import * as v from 'valibot'
import { boolean, choice } from '../values/choices.js'
import { number } from '../values/numbers.js'
import { MAX_PARTICLES, MAX_TIME } from './limits.js'

/** A field's space, pool and clock. */
export const motionEntries = {
  /** Whether particles, forces and colliders stay in the `world` or move with the field (`local`). Default `world`. */
  space: v.optional(choice('a space', ['world', 'local']), 'world'),
  /** The most particles alive at once. Default: the pool sizes itself, up to 1,000,000. */
  capacity: v.optional(number({ min: 0, max: MAX_PARTICLES, integer: true })),
  /** When full: `skip` births, replace the `oldest`, or thin births from half full (`soft`). Default `skip`. */
  overflow: v.optional(choice('an overflow mode', ['skip', 'oldest', 'soft']), 'skip'),
  /** The same seed gives the same particles. Default: a different one for each instance. */
  seed: v.optional(number({ min: -1e18, max: 1e18 })),
  /** A fixed step in seconds, for bit-exact replay. Default: the frame's own. */
  timestep: v.optional(number({ min: 1e-4, max: 1 })),
  /** The instant to show, in seconds; the clock then moves only when this does. Default: none. */
  time: v.optional(number({ min: 0, max: MAX_TIME })),
  /** Simulated seconds for each real one. Default 1. */
  timeScale: v.optional(number({ min: 0, max: 100 }), 1),
  /** Default false. */
  paused: v.optional(boolean(), false),
  /** Stop the clock while the particles and their emitters are all out of sight. Default false. */
  sleepOffScreen: v.optional(boolean(), false),
  /** Let the GPU work out motion that has a closed form; false steps every particle on the CPU. Default true. */
  closedForm: v.optional(boolean(), true),
  /** Where particles are born and moved; `gpu` needs the components of `r3f-particle-kit/webgpu`. Default `cpu`. */
  simulate: v.optional(choice('a place to simulate', ['cpu', 'gpu']), 'cpu'),
}
