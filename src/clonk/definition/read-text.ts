import { ParticleConfigError, show } from '../../values/error.js'
import { bytesOf, decodeText } from '../../values/text.js'

const MAX_BYTES = 1_000_000

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new ParticleConfigError('', `the file is too large: a Particle.txt may be 1 MB at maxAttempts`)
}

/** The text of a Particle.txt, given as text or as bytes. */
export function readText(source: unknown): string {
  if (typeof source === 'string') {
    checkFileSize(source.length)
    checkFileSize(new TextEncoder().encode(source).length)
    return source
  }
  const bytes = bytesOf(source)
  if (!bytes)
    throw new ParticleConfigError('', `${show(source)} is not the text or the bytes of a Particle.txt`)
  checkFileSize(bytes.length)
  return decodeText(bytes)
}
