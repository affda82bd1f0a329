import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { length, noise, ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 2 × 2 snowflakes: two six-armed crystals and two small clumps, edged in blue to show against white. */
export const flake = defineSprite(
  'flake',
  {
    size: 128,
    flipbook: { columns: 2, rows: 2, mode: 'random' },
    paint: /* @__PURE__ */ sheet(2, (u, v, frame) => {
      const radius = length(u, v)
      const sector = Math.PI / 3
      const turn = Math.abs(((Math.atan2(v, u) + 6.5 * sector) % sector) - sector / 2)
      const along = radius * Math.cos(turn)
      const across = radius * Math.sin(turn)
      const branch = Math.abs(((along - 0.6 * across + frame * 0.1) % 0.27) - 0.135)
      const crystal = Math.max(Math.min(across, branch), along + across * (1.2 - frame * 0.6) - 0.85)
      const distance = frame < 2 ? crystal : 0.22 * radius - 0.01 * frame + 0.04 * noise(2 * u + frame, 2 * v)
      const ice = ramp(0.05, -0.015, distance)
      return [0.15 + 0.7 * ice, 0.35 + 0.57 * ice, 0.65 + 0.35 * ice, ramp(0.085, 0.035, distance)]
    }),
  },
  [flipbook],
)
