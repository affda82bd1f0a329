import * as v from 'valibot'
import type { Input, Output } from '../../config/entries.js'
import { choice } from '../../values/choices.js'
import { color } from '../../values/colors.js'
import { ParticleConfigError } from '../../values/error.js'
import { direction, number, vector } from '../../values/numbers.js'
import { read, record } from '../../values/structure.js'

/** `across` is how many of the shortest steps span the slab. */
const qualities = {
  low: { steps: 48, across: 24, resolution: 0.33 },
  medium: { steps: 96, across: 40, resolution: 0.5 },
  high: { steps: 160, across: 64, resolution: 0.75 },
  ultra: { steps: 320, across: 100, resolution: 1 },
}

const DEFAULT_THICKNESS = 20

export const cloudEntries = {
  /** The world height below which there is no cloud. Default: 20 below `top`, or 20. */
  base: v.optional(number()),
  /** The world height above which there is no cloud. Default: 20 above `base`. */
  top: v.optional(number()),
  /** From 0, a clear sky, to 1, overcast. Default 0.4. */
  coverage: v.optional(number({ min: 0, max: 1 }), 0.4),
  /** Multiplies how fast light dies in the cloud: 0.2 is a veil, 3 a storm. Default 1. */
  density: v.optional(number({ min: 0, max: 1000 }), 1),
  /** The width of a large billow, in units; a cloud is a few of them. Default `top − base`. */
  scale: v.optional(number({ min: 1e-3 })),
  /** How the clouds drift, in units a second. Default `[1, 0, 0.3]`. */
  wind: v.optional(vector(), [1, 0, 0.3]),
  /** From the scene toward the sun, of any length. Default `[0.6, 0.6, -0.3]`. */
  sunDirection: v.optional(direction(), [0.6, 0.6, -0.3]),
  /** Default `'#fff7ea'`. */
  sunColor: v.optional(color(), '#fff7ea'),
  /** Multiplies `sunColor`. Default 1. */
  sunIntensity: v.optional(number({ min: 0, max: 1000 }), 1),
  /** The light that fills the shade. Default `'#a6bde5'`. */
  skyColor: v.optional(color(), '#a6bde5'),
  /** The same seed gives the same clouds. Default 0. */
  seed: v.optional(number({ min: -1e18, max: 1e18 }), 0),
  /** The instant to show, in seconds; the wind then blows only when this moves. Default: none. */
  time: v.optional(number()),
  /** Sets the defaults of `steps`, `stepSize` and `resolution`. Default `medium`. */
  quality: v.optional(choice('a quality', ['low', 'medium', 'high', 'ultra']), 'medium'),
  /** The most samples along a ray. Default 96 at `medium`. */
  steps: v.optional(number({ min: 1, max: 1024, integer: true })),
  /** The shortest step, in units; far and hidden steps are longer. Default `(top − base) / 40` at `medium`. */
  stepSize: v.optional(number({ min: 1e-6 })),
  /** The share of the view's width and height at which clouds are marched. Default 0.5 at `medium`. */
  resolution: v.optional(number({ min: 0.05, max: 1 })),
  /** Where the clouds have faded into the sky, in units. Default: 30 × `(top − base)`, more from afar. */
  distance: v.optional(number({ min: 1e-3 })),
}

export type CloudConfig = Input<typeof cloudEntries>
type Checked = Output<typeof cloudEntries>

/** Every cloud prop in normal form, with the defaults filled in. */
export type CloudSettings = Checked &
  Record<'base' | 'top' | 'scale' | 'steps' | 'stepSize' | 'resolution', number>

/** Checks a config and fills in its defaults, most of which follow the slab's thickness. */
export function resolveCloudSettings(config: CloudConfig): CloudSettings {
  const given = read(record('the clouds', cloudEntries), config) as Checked
  const base = given.base ?? (given.top ?? 2 * DEFAULT_THICKNESS) - DEFAULT_THICKNESS
  const top = given.top ?? base + DEFAULT_THICKNESS
  if (top <= base) throw new ParticleConfigError('top', `${top} is not above base, which is ${base}`)
  const { steps, across, resolution } = qualities[given.quality]
  return {
    ...given,
    base,
    top,
    scale: given.scale ?? top - base,
    steps: given.steps ?? steps,
    stepSize: given.stepSize ?? (top - base) / across,
    resolution: given.resolution ?? resolution,
  }
}
