import type { EffectConfig } from '../config/effect.js'

/** Presets of several layers, for `<Effect>`. */
export const layeredPresets = {} satisfies Record<string, EffectConfig>

export type LayeredPresetName = keyof typeof layeredPresets
