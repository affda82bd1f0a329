import { readConfig } from '../config/resolve.js'
import type { GivenConfig, ParticleConfig } from '../config/schema.js'
import { notOneOf, ParticleConfigError, show } from '../values/error.js'
import { singlePresets, type PresetName } from './table.js'

export interface PresetProp {
  /** A built-in preset's name, or a config, which the other props then override. Default: none. */
  preset?: PresetName | ParticleConfig
}

/** Named here so that refusing one does not pull its layers into an app that has no `<Effect>`. */
const LAYERED = ['campfire', 'explosion', 'fireworks']

export function presetConfig(preset: unknown): unknown {
  if (LAYERED.includes(preset as string) || (preset as { layers?: unknown } | null)?.layers) {
    throw new ParticleConfigError('preset', `${show(preset)} has layers; play it with <Effect>`)
  }
  if (typeof preset !== 'string') return preset ?? {}
  if (Object.hasOwn(singlePresets, preset)) return singlePresets[preset as PresetName]
  throw new ParticleConfigError(
    'preset',
    `${show(preset)} ${notOneOf(preset, 'a preset', Object.keys(singlePresets))}`,
  )
}

/** Reads a config that may name a `preset`, and lays it over that preset. */
export function readWithPreset(input: unknown): GivenConfig {
  const preset = (input as PresetProp | null | undefined)?.preset
  if (preset === undefined) return readConfig(input)
  return {
    ...readConfig(presetConfig(preset), 'preset'),
    ...readConfig({ ...(input as object), preset: undefined }),
  }
}
