import { EFFECT_VERSION, type EffectConfig } from '../effects/effect.js'
import type { ParticleConfig } from '../features/config.js'
import * as library from '../library/index.js'
import { presets } from '../presets/all.js'

export interface ListedPreset {
  name: string
  preset: EffectConfig | ParticleConfig
  /** Whether `preset="name"` finds it. The others are imported from `r3f-particle-kit/presets`. */
  builtIn: boolean
}

const listed = (table: Record<string, ListedPreset['preset']>, builtIn: boolean): ListedPreset[] =>
  Object.entries(table).map(([name, preset]) => ({ name, preset, builtIn }))

/** Every preset that the editor offers and writes code for. */
export const presetTable: readonly ListedPreset[] = [
  ...listed(presets, true),
  ...listed(library, false),
].sort((a, b) => (a.name < b.name ? -1 : 1))

export const findPreset = (name: string): ListedPreset | undefined =>
  presetTable.find((one) => one.name === name)

/** What a `preset` prop takes for it. */
export const presetValue = ({ name, preset, builtIn }: ListedPreset): unknown => (builtIn ? name : preset)

export const asEffect = ({ name, preset }: ListedPreset): EffectConfig =>
  'layers' in preset ? (preset as EffectConfig) : { version: EFFECT_VERSION, layers: [{ name, ...preset }] }
