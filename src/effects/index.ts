import { fullKit } from '../features/full-kit.js'
import { readEffect, type EffectConfig, type EffectInput } from './effect.js'
import { checkTextSize } from './decode.js'
import { readEffectFile } from './parse-effect.js'
import { toPlain, type Plain } from './plain.js'
import { print } from './print.js'
import { shareImages } from './urls.js'

/**
 * Reads an effect file from its text or its bytes. Comments, trailing commas and a byte-order mark are fine.
 * Throws a `ParticleConfigError` that gives the cause, with the path or the line.
 */
export function parseEffect(file: string | ArrayBuffer | Uint8Array): EffectConfig {
  return readEffectFile(fullKit, file)
}

/**
 * The text of an effect file: strict JSON that `parseEffect` reads back as the same effect. Throws a
 * `ParticleConfigError` for a bad value, and for each that a file cannot hold, such as a function or a `Texture`.
 */
export function serializeEffect(effect: EffectInput): string {
  // Paintings become URLs first, so that one which several layers use is written once.
  const plain = toPlain(readEffect(fullKit, effect)) as { layers: Record<string, Plain>[] }
  const file = { ...plain, ...shareImages(fullKit, plain.layers) } as typeof plain
  const text = `${print(file, { key: JSON.stringify, scalar: JSON.stringify })}\n`
  checkTextSize(text)
  return text
}
