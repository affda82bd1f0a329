import { bufferOf } from '../file-set.js'

const MAX_UNPACKED = 2 ** 30
const MAX_ENTRIES = 100_000
/** Deflate shrinks nothing by more. */
const MAX_COMPRESSION = 1032
/** A tar is blocks of this many bytes. */
export const BLOCK = 512
/** An entry's first block has its size, in octal digits. */
const [SIZE_AT, SIZE_DIGITS] = [124, 12]

/** Its message follows the package's name. */
export class TooLarge extends Error {}

export function checkSize(bytes: number): void {
  if (bytes > MAX_UNPACKED)
    throw new TooLarge(
      'unpacks to more than 1 GB, which is the limit; import it into Unity and convert the folder',
    )
}

export const gunzip = (gzip: Uint8Array): ReadableStream<Uint8Array> =>
  new Blob([gzip as BlobPart]).stream().pipeThrough(new DecompressionStream('gzip'))

/** Skips from one header to the next and keeps nothing, so a package that is too large is soon refused. */
export async function checkLimits(gzip: Uint8Array): Promise<void> {
  // A gzip ends with its unpacked size. Whole blocks tell that from the end of a file that is cut short.
  const stated = gzip.length > 18 ? new DataView(bufferOf(gzip.subarray(-4))).getUint32(0, true) : 0
  if (stated % BLOCK === 0 && stated <= MAX_COMPRESSION * gzip.length) checkSize(stated)

  const reader = gunzip(gzip).getReader()
  let [entries, header, digits] = [0, 0, '']
  try {
    for (let start = 0, chunk; (chunk = (await reader.read()).value); start += chunk.length)
      for (let at; (at = header + SIZE_AT + digits.length - start) < chunk.length;) {
        digits += String.fromCharCode(chunk[at])
        if (digits.length < SIZE_DIGITS) continue
        const size = Math.abs(parseInt(digits, 8))
        if (size >= 0 && ++entries > MAX_ENTRIES)
          throw new TooLarge('has more than 100,000 entries, which is the limit')
        checkSize((header += BLOCK * (1 + Math.ceil((size || 0) / BLOCK))))
        digits = ''
      }
  } finally {
    await reader.cancel().catch(() => undefined)
  }
}
