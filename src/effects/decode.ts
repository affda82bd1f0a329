import { ParticleConfigError, show } from '../values/error.js'
import { bytesOf, decodeText } from '../values/text.js'

export const MAX_BYTES = 8_000_000

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new ParticleConfigError('', 'the effect file is too large; the most is 8 MB')
}

export function checkTextSize(text: string): void {
  checkSize(text.length)
  // UTF-8 takes at most three bytes for each UTF-16 unit.
  if (3 * text.length > MAX_BYTES) checkSize(new TextEncoder().encode(text).length)
}

function textOf(file: unknown): string {
  if (typeof file === 'string') {
    checkTextSize(file)
    return file
  }
  const bytes = bytesOf(file)
  if (!bytes)
    throw new ParticleConfigError('', `${show(file)} is not the text or the bytes of an effect file`)
  checkSize(bytes.length)
  return decodeText(bytes)
}

/** A file's text without its byte-order mark. */
export function decode(file: unknown): string {
  return textOf(file).replace(/^\uFEFF+/, '')
}
