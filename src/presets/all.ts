import { layeredPresets } from './layered.js'
import { singlePresets } from './table.js'

/** Every preset, as plain data to spread, inspect or save. */
export const presets: typeof singlePresets & typeof layeredPresets = /* @__PURE__ */ Object.assign(
  {},
  singlePresets,
  layeredPresets,
)
