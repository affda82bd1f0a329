import { readConfig } from '../config/resolve.js'
import type { GivenConfig, ParticleConfig } from '../config/schema.js'
import { notOneOf, ParticleConfigError, show } from '../values/error.js'
import type { LayeredPresetName } from './layered.js'
import { singlePresets, type PresetName } from './table.js'

export interface PresetProp {
  /** A built-in preset's name, or a config, which the other props then override. Default: none. */
  preset?: PresetName | ParticleConfig
}

/** Named here so that refusing one does not pull its layers into an app that has no `<Effect>`. */
const LAYERED: Record<LayeredPresetName, true> = { campfire: true, explosion: true, fireworks: true }

export function presetNamed<Preset>(table: Record<string, Preset>, name: string): Preset {
  if (Object.hasOwn(table, name)) return table[name]
  throw new ParticleConfigError('preset', `${show(name)} ${notOneOf(name, 'a preset', Object.keys(table))}`)
}

export function presetConfig(preset: unknown): unknown {
  if (
    (typeof preset === 'string' && Object.hasOwn(LAYERED, preset)) ||
    (preset as { layers?: unknown } | null)?.layers
  ) {
    throw new ParticleConfigError('preset', `${show(preset)} has layers; play it with <Effect>`)
  }
  return typeof preset === 'string' ? presetNamed(singlePresets, preset) : (preset ?? {})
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
