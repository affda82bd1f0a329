import { clamp, length, ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { fractal } from './shading.js'

/** How far a place is inside the leaf, and how far from a vein. */
type Blade = [inside: number, vein: number]

function maple(x: number, y: number): Blade {
  const radius = length(x, y + 0.35)
  const turn = Math.abs(Math.atan2(x, y + 0.35))
  const lobe = Math.min(2, Math.round(turn / 0.85))
  const off = Math.abs(turn - 0.85 * lobe)
  const reach = (1.27 - 0.25 * lobe) * Math.max(0.2, 1 - 1.05 * off) + 0.04 * Math.abs(Math.sin(17 * off))
  return [0.6 * (reach - radius), off * radius]
}

function oval(x: number, y: number, lobes: number): Blade {
  const along = clamp((y + 0.65) / 1.55)
  const width = Math.sin(Math.PI * along ** 0.85) * (0.44 + lobes * Math.sin(17 * (y - 0.6 * Math.abs(x))))
  const ribs = Math.abs(Math.cos(8.5 * (y - 0.6 * Math.abs(x)) + 0.8)) / 8.5 + 0.012
  return [width - Math.abs(x) - 0.02, Math.min(Math.abs(x), ribs)]
}

/** 2 × 2 leaves with their veins: two maples, an oak and a beech. */
export const leaf: Painting = {
  size: 256,
  paint: sheet(2, (u, v, frame) => {
    const x = u + 0.1 * (frame % 2 ? 1 : -1) * v * v
    const [inside, vein] = frame < 2 ? maple(x, v) : oval(x, v, frame === 2 ? 0.13 : 0.015)
    const stalk = ramp(0.035, 0.015, Math.abs(x)) * ramp(-0.95, -0.9, v) * ramp(0, -0.1, v)
    const light =
      0.88 + (x > 0 ? 0.08 : -0.04) + 0.16 * fractal(2 * u + frame, 2 * v) - 0.25 * ramp(0.035, 0, vein)
    const blade = ramp(-0.015, 0.015, inside)
    const shade = clamp(light * (0.55 + 0.45 * ramp(-0.03, 0.08, inside)))
    return [shade, shade * (0.8 + 0.2 * ramp(0, 0.25, inside)), shade, Math.max(blade, stalk)]
  }),
}
