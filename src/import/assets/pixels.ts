/** Bytes of red, green, blue and alpha, in rows from the top. */
export interface Pixels {
  width: number
  height: number
  data: Uint8Array | Uint8ClampedArray
}

const LONGEST_SIDE = 8192

export function checkSize(width: number, height: number): void {
  if (!(width > 0 && height > 0 && Math.max(width, height) <= LONGEST_SIDE))
    throw new Error(`it says that it is ${width} by ${height} pixels; the most is ${LONGEST_SIDE} a side`)
}

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
