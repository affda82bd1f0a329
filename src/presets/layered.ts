import { campfire } from './campfire.js'
import { explosion } from './explosion.js'
import { fireworks } from './fireworks.js'

/** Presets of several layers, for `<Effect>`. */
export const layeredPresets = { campfire, explosion, fireworks }

export type LayeredPresetName = keyof typeof layeredPresets
