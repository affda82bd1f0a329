import type { ParticleConfig } from '../features/config.js'
import * as listed from './index.js'

type Presets = { -readonly [Name in keyof typeof listed]: (typeof listed)[Name]['preset'] }

/** Every preset, as plain data to spread, inspect or save. */
export const presets = Object.fromEntries(
  Object.values(listed).map(({ name, preset }) => [name, preset]),
) as Presets

/** The presets of one layer, for `<Emitter>`, `<ParticleField>` and `createSimulation`. */
export type PresetName = {
  [Name in keyof Presets]: Presets[Name] extends { layers: unknown } ? never : Name
}[keyof Presets]

export interface PresetProp {
  /** A built-in preset's name, or a config, which the other props then override. Default: none. */
  preset?: PresetName | ParticleConfig
}
