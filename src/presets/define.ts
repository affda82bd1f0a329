import type { Feature } from '../features/define.js'

/** A feature that is one preset, and brings the features and sprites that it `requires`. */
export function definePreset<Preset extends object>(
  name: string,
  requires: Feature[],
  preset: Preset,
): Feature & { preset: Preset } {
  return { name, requires, preset }
}
