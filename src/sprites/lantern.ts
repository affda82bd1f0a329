import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { clamp, length, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 2 × 2 fireflies, heading up: three sizes of dark, winged beetle behind a lamp, and one out of focus. */
export const lantern = defineSprite(
  'lantern',
  {
    size: 192,
    flipbook: { columns: 2, rows: 2, mode: 'random' },
    paint: /* @__PURE__ */ sheet(2, (u, v, frame) => {
      const radius = length(u, v)
      if (frame === 3) return [0.45, 0.45, 0.45, 0.32 * ramp(0.55, 0.15, radius)]
      const [x, y] = [Math.abs(u) * (1 + frame * 0.6), v * (1 + frame * 0.6)]
      const lamp = ramp(0.21, 0.09, length(1.3 * x, y))
      const body = ramp(0.17, 0.13, length(2.2 * x, y - 0.28))
      const wing = 0.5 * ramp(0.075, 0.045, length(0.35 * (x - 0.2), y - 0.34 + 0.45 * x))
      const halo = 0.9 * Math.exp(-4 * length(x, y)) * ramp(1, 0.3, radius)
      const light = (0.42 + 0.58 * lamp) * (1 - 0.85 * body)
      return [light, light, light, clamp(lamp + body + wing + halo)]
    }),
  },
  [flipbook],
)
