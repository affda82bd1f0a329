import { fountain } from './fountain.js'

/** Presets of one layer, for `<Emitter>`, `<ParticleField>` and `createSimulation`. */
export const singlePresets = {
  fountain,
}

export type PresetName = keyof typeof singlePresets
