import { entryKey, parseTuning, printTuning, splitKey } from '../../src/editor/saved-tuning.js'

export const TUNING_KEY = 'r3f-particle-kit/playground'
export const SETTINGS_KEY = 'r3f-particle-kit/playground-settings'

/** Takes in tuning that was saved under a key for each preset, where the effect was named "effect". */
export function gatherTuning(presets: string[]): void {
  for (const preset of presets) {
    const key = `${TUNING_KEY}/${preset}`
    const text = localStorage.getItem(key)
    if (text === null) continue
    try {
      const all = parseTuning(localStorage.getItem(TUNING_KEY))
      for (const [entry, json] of parseTuning(text).entries) {
        const [name, option] = splitKey(entry)
        all.entries.set(entryKey(name.replace(/^effect/, preset), option), json)
      }
      localStorage.setItem(TUNING_KEY, printTuning(all))
      localStorage.removeItem(key)
    } catch (error) {
      console.warn(`The tuning in localStorage under "${key}" is left there:`, error)
    }
  }
}
