// The merged picture of a Photoshop file, which is all that Unity takes from one. The libraries for the format parse
// every layer first, and weigh a megabyte or more.
import { checkSize, viewOf, type Pixels } from './pixels.js'

const [GREY, RGB] = [1, 3]
const PACKED = 1

/** Fills `out` from PackBits: runs of one byte, and stretches that are copied. */
function unpackBits(bytes: Uint8Array, out: Uint8Array): Uint8Array {
  let to = 0
  for (let from = 0; to < out.length && from + 1 < bytes.length;) {
    const code = bytes[from++]
    if (code > 128) out.fill(bytes[from++], to, (to += 257 - code))
    else for (let left = code < 128 ? code + 1 : 0; left > 0; left--) out[to++] = bytes[from++]
  }
  return out.subarray(0, to)
}

export function readPsd(bytes: Uint8Array): Pixels {
  const view = viewOf(bytes)
  const [channels, depth, mode] = [12, 22, 24].map((at) => view.getUint16(at))
  const [width, height] = [view.getUint32(18), view.getUint32(14)]
  checkSize(width, height)
  const colors = mode === GREY ? 1 : 3
  if ((mode !== GREY && mode !== RGB) || (depth !== 8 && depth !== 16) || channels < colors)
    throw new Error('it is not grey or RGB of 8 or 16 bits')
  // The colour table, the resources and the layers come first, each after its length.
  let at = 26
  for (let section = 0; section < 3 && at + 4 <= bytes.length; section++) at += 4 + view.getUint32(at)
  const used = Math.min(channels, colors + 1)
  const [step, area] = [depth / 8, width * height]
  const planes =
    bytes[at + 1] === PACKED
      ? unpackBits(bytes.subarray(at + 2 + 2 * channels * height), new Uint8Array(used * area * step))
      : bytes.subarray(at + 2)
  if (bytes[at + 1] > PACKED || planes.length < used * area * step)
    throw new Error('its merged picture is missing')
  const data = new Uint8Array(4 * area).fill(255)
  for (let c = 0; c < 3 + used - colors; c++) {
    const plane = c < 3 ? c % colors : colors
    for (let i = 0; i < area; i++) data[4 * i + c] = planes[(plane * area + i) * step]
  }
  return { width, height, data }
}
