import { perlin } from '../math/perlin.js'

let table: Float32Array | undefined

/** Flat Perlin noise, within about ±1, read from a table since a sheet asks for it a million times. */
export function noise(x: number, y: number): number {
  table ??= new Float32Array(4096).map((_, i) => perlin((i & 63) / 8, (i >> 6) / 8, 0.4, 8, 1))
  const i = Math.floor((x *= 8))
  const j = Math.floor((y *= 8))
  const near = (j & 63) << 6
  const far = ((j + 1) & 63) << 6
  const left = table[near + (i & 63)] * (j + 1 - y) + table[far + (i & 63)] * (y - j)
  const right = table[near + ((i + 1) & 63)] * (j + 1 - y) + table[far + ((i + 1) & 63)] * (y - j)
  return left + (right - left) * (x - i)
}

export const clamp = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value)

/** A smooth step from 0 at `from` to 1 at `to`, either way round. */
export function ramp(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from))
  return t * t * (3 - 2 * t)
}

/** `Math.hypot` is several times slower. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y)
