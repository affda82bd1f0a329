import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { clamp, length, noise, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 4 × 4 frames in which a lick of flame splits into tongues and burns away. Brightness stands for heat. */
export const flame = defineSprite(
  'flame',
  {
    size: [384, 576],
    flipbook: { columns: 4, rows: 4, blend: true },
    paint: /* @__PURE__ */ sheet(4, (u, v, frame) => {
      const age = frame / 15
      const radius = length(u, v)
      if (radius > 1 || Math.abs(u) > 1 - 0.5 * age) return [0.28, 0.2, 0.2, 0]
      // The noise climbs through the flame, and bends it more toward the tip.
      const y = v - 1.3 * age
      const x = u + (0.32 + 0.22 * v) * (noise(u * 0.9, y * 1.8) + 0.42 * noise(u * 3 + 4, y * 4.5 - age))
      const streaks = noise(x * 7, y * 1.8)
      // A crease in the noise comes to a point, as a tongue does.
      const tongues = 0.25 - 1.3 * length(noise(x * 2.3 + 2.3, y * 0.5 + 3), 0.04) + 0.25 * streaks
      const rise = v + 0.45 - 0.4 * age
      const body = 1 - length(x * (1.4 + 0.6 * v), rise * (rise < 0 ? 1.9 - age : 0.8))
      const heat = body + tongues * (0.5 + 0.45 * v + 0.3 * age) - 0.1 - 0.8 * age * age
      // A young lick is drawn over the others, so its tips are hot and soft to leave no outline on them.
      const young = ramp(0.45, 0, age)
      const light = 0.2 + 0.8 * clamp(heat * (1.15 + 0.5 * streaks) + young * 0.3 * (v + 0.6) - 0.03)
      const alpha = ramp(-0.05, 0.14 + 0.4 * young + 0.2 * ramp(0.3, -0.7, v), heat) * clamp(0.35 + light)
      // The cooling with age is left to `colorOverLife`, so that it carries over to any other texture.
      const gain = 1 + 0.8 * age * age
      return [
        clamp(gain * (0.1 + 0.9 * light)),
        clamp(gain * light),
        clamp(gain * light),
        ramp(1, 0.85, radius) * alpha,
      ]
    }),
  },
  [flipbook],
)
