import type { BufferGeometry } from 'three'
import * as v from 'valibot'
import type { Input, Output } from '../../config/entries.js'
import { color } from '../../values/colors.js'
import { ParticleConfigError } from '../../values/error.js'
import { isMarked } from '../../values/leaf.js'
import { live } from '../../values/live.js'
import { number, pair } from '../../values/numbers.js'
import { read, record } from '../../values/structure.js'
import type { HeightFunction } from './ground.js'

export const snowEntries = {
  /** Full widths along x and z, in units. Default `[10, 10]`. */
  size: v.optional(pair({ min: 1e-3 }), [10, 10]),
  /** Samples of depth along each side. Default 128. */
  resolution: v.optional(number({ min: 2, max: 1024, integer: true }), 128),
  /** The bare ground's height in units, for x and z from the cover's centre. Default: flat. */
  height: v.optional(live<HeightFunction>('a function of x and z', (value) => typeof value === 'function')),
  /** A bare ground to take the heights from, as seen from above. Default: flat. */
  geometry: v.optional(live<BufferGeometry>('a geometry', (value) => isMarked(value, 'isBufferGeometry'))),
  /** The snow that one landed particle adds, in cubic units. Default 0.0005. */
  flakeVolume: v.optional(number({ min: 0 }), 0.0005),
  /** Depth lost everywhere, in units a second. Default 0. */
  melt: v.optional(number({ min: 0 }), 0),
  /** The steepest slope on which snow stays, in radians. Default 0.7. */
  repose: v.optional(number({ min: 0.05, max: Math.PI / 2 }), 0.7),
  /** The snow's colour. Default white. */
  color: v.optional(color(), 'white'),
  /** The bare ground's colour. Default `'#4d5240'`. */
  groundColor: v.optional(color(), '#4d5240'),
  /** The depth at which no ground shows through, in units. Default 0.05. */
  coverDepth: v.optional(number({ min: 1e-4 }), 0.05),
}

export type SnowConfig = Input<typeof snowEntries>
export type SnowSettings = Output<typeof snowEntries>

/** Checks a config and fills in its defaults. */
export function resolveSnowSettings(config: SnowConfig): SnowSettings {
  const settings = read(record('a snow cover', snowEntries), config) as SnowSettings
  if (settings.height && settings.geometry) {
    throw new ParticleConfigError(
      'geometry',
      'cannot be given together with height; the ground is one or the other',
    )
  }
  return settings
}
