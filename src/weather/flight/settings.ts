import * as v from 'valibot'
import type { Input, Output } from '../../config/entries.js'
import { boolean } from '../../values/choices.js'
import { ParticleConfigError } from '../../values/error.js'
import { leaf, readEach } from '../../values/leaf.js'
import { endlessNumber, number } from '../../values/numbers.js'
import { read, record } from '../../values/structure.js'
import { flightActions, type FlightKeys } from './keyboard.js'

const keyList = leaf<string | readonly string[], string[]>(
  { kind: 'live' },
  'is not a key, such as "KeyW", or a list of keys',
  (value) => readEach([value].flat(), (key) => (typeof key === 'string' ? key : undefined)),
)

const keyMap: v.GenericSchema<FlightKeys> = record(
  'a key map',
  Object.fromEntries(flightActions.map((action) => [action, v.optional(keyList)])),
)

export const flightEntries = {
  /** Units a second. The keys change the speed from there; a new value sets it again. Default 5. */
  speed: v.optional(number(), 5),
  /** The least that the keys bring the speed to, in units a second. Default 0. */
  minSpeed: v.optional(number(), 0),
  /** The most that the keys bring the speed to, in units a second. Default `Infinity`. */
  maxSpeed: v.optional(endlessNumber({}), Infinity),
  /** How fast the keys change the speed, in units a second each second. Default 5. */
  acceleration: v.optional(number({ min: 0 }), 5),
  /** Radians a second; negative inverts. Default 0.8. */
  pitchRate: v.optional(number(), 0.8),
  /** Radians a second; negative inverts. Default 0.6. */
  yawRate: v.optional(number(), 0.6),
  /** Radians a second; negative inverts. Default 1.5. */
  rollRate: v.optional(number(), 1.5),
  /** Keys for any of the actions, such as `{ pitchUp: 'KeyI' }`. Default: arrows, Q and E, A and D, W and S. */
  keys: v.optional(keyMap, {}),
  /** Whether dragging with a pointer or finger steers. Default true. */
  pointer: v.optional(boolean(), true),
  /** False holds the camera still. Default true. */
  enabled: v.optional(boolean(), true),
}

export type FlightConfig = Input<typeof flightEntries>
export type FlightSettings = Output<typeof flightEntries>

/** Checks a config and fills in its defaults. */
export function resolveFlightSettings(config: FlightConfig): FlightSettings {
  const settings = read(record('flight controls', flightEntries), config)
  const { minSpeed, maxSpeed } = settings
  if (maxSpeed < minSpeed)
    throw new ParticleConfigError('maxSpeed', `${maxSpeed} is below minSpeed, which is ${minSpeed}`)
  return settings
}
