import * as v from 'valibot'
import { boolean } from '../../../values/choices.js'
import { curve } from '../../../values/curves.js'
import { number, vector } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'
import { PERIOD } from './field.js'

export const noiseSchema = record('noise', {
  /** About the farthest that it moves a particle, in units. Default 0.25. */
  strength: v.optional(number({ min: 0 }), 0.25),
  /** The width of a bulge in the pattern, in units. Default 1. */
  scale: v.optional(number({ min: 1e-6 }), 1),
  /** How fast the pattern changes, in swings a second. Default 1. */
  speed: v.optional(number({ min: -1e4, max: 1e4 }), 1),
  /** Layers of detail, each twice as fine and fast as the last, and half as strong. Default 1. */
  octaves: v.optional(number({ min: 1, max: 8, integer: true }), 1),
  /** A curve that multiplies `strength`. Default: none. */
  overLife: v.optional(curve(), null),
  /** Multiplies `strength` along x, y and z of the config's `space`. Default `[1, 1, 1]`. */
  axes: v.optional(vector({ min: 0 }), [1, 1, 1]),
  /** Each particle wanders in its own way, by its age alone, and neighbours do not move together. Default false. */
  independent: v.optional(boolean(), false),
})

export type Noise = v.InferOutput<typeof noiseSchema>

/** Where in the lattice an `independent` particle takes its noise: among the corners, so that several rates mix. */
export const OWN_POINT = 0.35

/** The pattern's own time at a time of the field. */
export const patternTime = ({ speed }: Noise, time: number): number => (speed * time) % PERIOD
