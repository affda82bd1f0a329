import * as v from 'valibot'
import { colliderSchema } from '../colliders/table.js'
import { forceSchema } from '../forces/table.js'
import { boolean, choice, text } from '../values/choices.js'
import { curve } from '../values/curves.js'
import { endlessNumber, number } from '../values/numbers.js'
import { list, record } from '../values/structure.js'
import { birthEntries } from './birth.js'
import { LONGEST_TIME, MOST_PARTICLES } from './limits.js'

type Overrides<Entries extends Record<string, { wrapped: v.GenericSchema }>> = {
  [Key in keyof Entries]: v.OptionalSchema<Entries[Key]['wrapped'], undefined>
}

/** The birth values with no defaults, since what is left out comes from the field that is emitted into. */
export const birthOverrideEntries = Object.fromEntries(
  Object.entries(birthEntries).map(([key, { wrapped }]) => [key, v.optional(wrapped)]),
) as Overrides<typeof birthEntries>

const subEmitterSchema = record('a sub-emitter', {
  /** What happens to a particle to set it off. */
  on: choice('an event', ['birth', 'death', 'collision', 'update']),
  /** The name of the field or layer to emit into. */
  field: text(),
  /** Births each time. Default 1. */
  count: v.optional(number({ min: 0, max: MOST_PARTICLES, integer: true }), 1),
  /** For `update`: times a second of each particle's life. Default 30. */
  rate: v.optional(number({ min: 0, max: 1000 }), 30),
  /** The chance each time, from 0 to 1. Default 1. */
  probability: v.optional(number({ min: 0, max: 1 }), 1),
  /** Multiply the new particles' colour by the parent's birth colour. Default true. */
  inheritColor: v.optional(boolean(), true),
  ...birthOverrideEntries,
})

/** How a field's particles move, and its clock. */
export const motionEntries = {
  /** Summed: `[{ type, … }]`. Default: none. */
  forces: v.optional(list(forceSchema), []),
  /** Solids in the way: `[{ type, response, restitution, friction, … }]`. Default: none. */
  colliders: v.optional(list(colliderSchema), []),
  /** Units a second. Default `Infinity`. */
  maxSpeed: v.optional(endlessNumber({ min: 0 }), Infinity),
  /** A curve that multiplies `maxSpeed`. Default: none. */
  maxSpeedOverLife: v.optional(curve(), null),
  /** Whether particles, forces and colliders stay in the `world` or move with the field (`local`). Default `world`. */
  space: v.optional(choice('a space', ['world', 'local']), 'world'),
  /** Leaving the `box` shape, re-enter on its far side; with `"camera"` the box follows the camera. Default false. */
  wrap: v.optional(choice('a way to wrap', [false, true, 'camera']), false),
  /** Emit into another field when a particle is born, dies, collides or lives on. Default: none. */
  subEmitters: v.optional(list(subEmitterSchema), []),
  /** The most particles alive at once. Default: the pool sizes itself, up to 1,000,000. */
  capacity: v.optional(number({ min: 0, max: MOST_PARTICLES, integer: true })),
  /** When full: `skip` births, replace the `oldest`, or thin births from half full (`soft`). Default `skip`. */
  overflow: v.optional(choice('an overflow mode', ['skip', 'oldest', 'soft']), 'skip'),
  /** The same seed gives the same particles. Default: a different one for each instance. */
  seed: v.optional(number({ min: -1e18, max: 1e18 })),
  /** A fixed step in seconds, for bit-exact replay. Default: the frame's own. */
  timestep: v.optional(number({ min: 1e-4, max: 1 })),
  /** The instant to show, in seconds; the clock then moves only when this does. Default: none. */
  time: v.optional(number({ min: 0, max: LONGEST_TIME })),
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
