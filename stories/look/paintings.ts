// Pictures for the stories of dissolves, masks and blending, painted so that they need no files.
import { paintSprite } from 'r3f-particle-kit'
import { MathUtils, type Texture } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

type Rgb = readonly [number, number, number]

const { clamp, lerp, smoothstep } = MathUtils
const perlin = new ImprovedNoise()
const grey = (level: number) => [level, level, level, 1] as const
const line = (distance: number, width: number): number =>
  clamp((width - Math.abs(distance)) / 0.008 + 0.5, 0, 1)

const clouds = (x: number, y: number, z: number): number =>
  [1, 2.1, 4.3, 9].reduce((sum, scale) => sum + perlin.noise(x * scale, y * scale, z * scale) / scale, 0)

/** A card, 2 wide by 3 high, with a gilt star of so many points. */
export const paintCard = (points: number, ground: Rgb): Texture =>
  paintSprite(
    (x, v) => {
      const y = 1.5 * v
      const [outX, outY] = [Math.abs(x) - 0.86, Math.abs(y) - 1.36]
      const border =
        Math.hypot(Math.max(outX, 0), Math.max(outY, 0)) + Math.min(Math.max(outX, outY), 0) - 0.13
      const radius = Math.hypot(x, y)
      const turn = (Math.atan2(x, y) * points) / Math.PI / 2
      const ray = 2 * Math.abs(turn - Math.round(turn))
      const star =
        clamp((0.2 / (0.36 + 0.64 * ray) - radius) / 0.012, 0, 1) * (turn > Math.round(turn) ? 1 : 0.72)
      const beams =
        radius > 0.72 && border < -0.2
          ? line((radius * Math.sin(6 * Math.PI * turn)) / (3 * points), 0.003) * 0.5
          : 0
      const gem = clamp((0.11 - 1.6 * Math.abs(x) - Math.abs(Math.abs(y) - 1.08)) / 0.012, 0, 1)
      const rules = [
        line(border + 0.08, 0.012),
        line(border + 0.14, 0.004),
        line(radius - 0.62, 0.01),
        line(radius - 0.67, 0.003),
      ]
      const gilt = Math.max(star, beams, gem, ...rules)
      const [r, g, b] = [0.98, 0.8, 0.44].map((gold, i) =>
        lerp(ground[i] * (1.15 - 0.4 * radius), gold, gilt),
      )
      return [r, g, b, -border / 0.01]
    },
    [256, 384],
  )

/** Darkest at the bottom, with a ragged front: paper that is lit from below. */
export const paintBurn = (): Texture =>
  paintSprite((u, v) => grey(0.5 + 0.36 * v + 0.06 * u + 0.17 * clouds(1.6 * u, 2.4 * v, 0.5)), [128, 192])

/** Darkest in the middle. */
export const paintRipple = (): Texture =>
  paintSprite(
    (u, v) => grey(0.05 + 0.48 * Math.hypot(u, 1.5 * v) + 0.12 * clouds(2 * u, 3 * v, 3.5)),
    [128, 192],
  )

/** Upright streaks on black, which tile from left to right. */
export const paintStreaks = (): Texture =>
  paintSprite(
    (u, v) => {
      const [x, z] = [Math.cos(Math.PI * u), Math.sin(Math.PI * u)]
      return grey(
        0.5 + 0.42 * clouds(1.5 * x + 7, 0.15 * v, 1.5 * z) + 0.2 * perlin.noise(14 * x, 0.4 * v, 14 * z),
      )
    },
    [512, 16],
  )

/** A wavering curtain on black: green at its sharp lower hem, fading upward through violet. */
export const paintCurtain = (): Texture =>
  paintSprite(
    (u, v) => {
      const height = v + 0.62 - 0.2 * Math.sin(3.4 * u + 1) - 0.07 * Math.sin(8.5 * u)
      const light =
        smoothstep(height, -0.08, 0.07) * (1 - smoothstep(v, 0.2, 1)) * (1 - smoothstep(Math.abs(u), 0.4, 1))
      const [low, high] = [Math.exp(-2.1 * Math.max(0, height)), smoothstep(height, 0.2, 1)]
      return [light * (0.2 * low + 0.42 * high), light * low, light * (0.55 * low + 0.55 * high), 1]
    },
    [256, 128],
  )
