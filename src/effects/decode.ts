import { ParticleConfigError, show } from '../values/error.js'

export const MAX_BYTES = 8_000_000

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new ParticleConfigError('', 'the effect file is too large; the most is 8 MB')
}

export function checkTextSize(text: string): void {
  checkSize(text.length)
  // UTF-8 takes at most three bytes for each UTF-16 unit.
  if (3 * text.length > MAX_BYTES) checkSize(new TextEncoder().encode(text).length)
}

function decodeBytes(bytes: Uint8Array): string {
  checkSize(bytes.length)
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes)
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

/** A file's text without its byte-order mark. */
export function decode(file: unknown): string {
  if (file instanceof ArrayBuffer) file = new Uint8Array(file)
  if (typeof file === 'string') checkTextSize(file)
  else if (ArrayBuffer.isView(file))
    file = decodeBytes(new Uint8Array(file.buffer, file.byteOffset, file.byteLength))
  else throw new ParticleConfigError('', `${show(file)} is not the text or the bytes of an effect file`)
  return (file as string).replace(/^\uFEFF+/, '')
}
