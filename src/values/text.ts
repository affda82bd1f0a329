/** The bytes of a buffer or of a view of one, or undefined for any other value. */
export function bytesOf(source: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
  // `instanceof` would refuse a buffer from an iframe or a test runner's sandbox.
  if (Object.prototype.toString.call(source) === '[object ArrayBuffer]')
    return new Uint8Array(source as ArrayBuffer)
}

/** UTF-16 without a byte-order mark is known by its ASCII characters, whose high byte is zero. */
function detectUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // A quarter of the file must be ASCII or, in a file that is mostly in another script, its first two characters.
  for (const [length, threshold] of [
    [bytes.length, bytes.length / 8],
    [4, 1],
  ]) {
    let littleEndianVotes = 0
    for (let i = 0; i + 1 < length; i += 2)
      littleEndianVotes += Number(bytes[i + 1] === 0) - Number(bytes[i] === 0)
    if (Math.abs(littleEndianVotes) > threshold) return littleEndianVotes > 0 ? 'utf-16le' : 'utf-16be'
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes)
  if (utf16) return new TextDecoder(utf16).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf
    // Unless it streams, Node 20 and 22 decode this label as Latin-1 and lose € and the curly quotes.
    return new TextDecoder('windows-1252').decode(bytes.subarray(hasUtf8Mark ? 3 : 0), { stream: true })
  }
}
