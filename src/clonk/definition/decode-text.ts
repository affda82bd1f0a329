import { ParticleConfigError, show } from '../../values/error.js'

const MOST_BYTES = 1_000_000

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new ParticleConfigError('', `the file is too large: a Particle.txt may be 1 MB at most`)
}

function bytesOf(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
  // `instanceof` would refuse a buffer from an iframe or a test runner's sandbox.
  if (Object.prototype.toString.call(source) === '[object ArrayBuffer]')
    return new Uint8Array(source as ArrayBuffer)
  throw new ParticleConfigError('', `${show(source)} is not the text or the bytes of a Particle.txt`)
}

/** Without a byte-order mark, UTF-16 shows in the zero byte that each ASCII letter has on one side. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  let lean = 0
  for (let i = 0; i + 1 < bytes.length; i += 2) lean += Number(!bytes[i + 1]) - Number(!bytes[i])
  if (Math.abs(lean) <= bytes.length / 8) return undefined
  return lean > 0 ? 'utf-16le' : 'utf-16be'
}

function decodeBytes(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes)
  if (wide) return new TextDecoder(wide).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf
    // Unless it streams, Node 20 and 22 decode this label as Latin-1 and lose € and the curly quotes.
    return new TextDecoder('windows-1252').decode(bytes.subarray(marked ? 3 : 0), { stream: true })
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decodeText(source: unknown): string {
  if (typeof source === 'string') {
    checkFileSize(source.length)
    checkFileSize(new TextEncoder().encode(source).length)
    return source
  }
  const bytes = bytesOf(source)
  checkFileSize(bytes.length)
  return decodeBytes(bytes)
}
