import { hash } from './random.js'

const fade = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10)

/**
 * Perlin gradient noise, within about ±1, that repeats every `period` units on each axis.
 * three's ImprovedNoise neither tiles at a chosen period nor takes a seed.
 */
export function perlin(x: number, y: number, z: number, period: number, seed: number): number {
  const cellX = Math.floor(x)
  const cellY = Math.floor(y)
  const cellZ = Math.floor(z)
  let sum = 0
  for (let corner = 0; corner < 8; corner++) {
    const i = cellX + (corner & 1)
    const j = cellY + ((corner >> 1) & 1)
    const k = cellZ + (corner >> 2)
    const dx = x - i
    const dy = y - j
    const dz = z - k
    let bits = hash(seed + (((i % period) + period) % period))
    bits = hash(bits + (((j % period) + period) % period))
    bits = hash(bits + (((k % period) + period) % period))
    const slope =
      ((bits & 1023) - 511.5) * dx +
      (((bits >> 10) & 1023) - 511.5) * dy +
      (((bits >> 20) & 1023) - 511.5) * dz
    sum += slope * fade(1 - Math.abs(dx)) * fade(1 - Math.abs(dy)) * fade(1 - Math.abs(dz))
  }
  return sum / 400
}
