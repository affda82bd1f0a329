import { clamp, noise } from '../../sprites/fields.js'
import type { Painter } from '../../values/sprite.js'

type Texel = ReturnType<Painter>

export const grey = (light: number, alpha: number): Texel => [
  clamp(light),
  clamp(light),
  clamp(light),
  clamp(alpha),
]

/** Brightness stands for heat: at a high `intensity` a heat of 1 burns pale, and a heat of 0 keeps the deep colour. */
export const hot = (heat: number, alpha: number): Texel => grey(0.22 + 0.78 * clamp(heat), alpha)

/** 1 at 0, and 1/e at `width` either side. */
export const bell = (distance: number, width: number): number => Math.exp(-((distance / width) ** 2))

/** Noise with four layers of detail, within about ±1. Like `noise`, it repeats every 8 units. */
export const fractal = (x: number, y: number): number =>
  noise(x, y) + noise(2 * x + 3, 2 * y) / 2 + noise(4 * x, 4 * y + 5) / 4 + noise(8 * x + 1, 8 * y) / 8

/** Noise that depends only on the direction from the centre, and has no seam. */
export function rays(u: number, v: number, frequency: number, seed = 0): number {
  const scale = frequency / (Math.sqrt(u * u + v * v) + 1e-6)
  return noise(u * scale + seed * 1.37, v * scale + seed * 2.11)
}
