export * from './channels.js'

/** Scrambles 32 bits. Integer arithmetic only, so a shader can repeat it bit for bit. */
export function hash(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d)
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b)
  return bits ^ (bits >>> 16)
}

/** A value in [0, 1) that depends on nothing but a particle's key and which of its values is asked for. */
export function random(key: number, channel: number): number {
  return (hash((key + Math.imul(channel + 1, 0x9e3779b9)) | 0) >>> 8) / 0x1000000
}

/** The key of the `number`th item of a stream. */
export function keyOf(stream: number, number: number): number {
  return hash((stream + hash((number + 0x632be5ab) | 0)) | 0)
}

/** Folds any finite number into 32 bits, so that seeds 0.1 and 0.2 differ. */
export function seedBits(seed: number): number {
  return keyOf(keyOf(seed | 0, seed / 2 ** 32), (seed % 1) * 2 ** 32)
}

/** A channel for a feature's own use, far from those above. It depends on the name alone, so they never run out. */
export function channelNamed(name: string): number {
  return ([...name].reduce((bits, letter) => keyOf(bits, letter.charCodeAt(0)), 0) >>> 2) | 0x100
}
