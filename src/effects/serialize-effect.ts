import { readEffect, type EffectConfig } from './effect.js'
import { checkTextSize } from './decode.js'
import { toPlain } from './plain.js'
import { print } from './print.js'

/**
 * The text of an effect file: strict JSON that `parseEffect` reads back as the same effect. Throws a
 * `ParticleConfigError` for a bad value, and for each that a file cannot hold, such as a function or a `Texture`.
 */
export function serializeEffect(effect: EffectConfig): string {
  const text = `${print(toPlain(readEffect(effect)), { key: JSON.stringify, scalar: JSON.stringify })}\n`
  checkTextSize(text)
  return text
}
