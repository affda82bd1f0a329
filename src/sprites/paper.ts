import { flipbook } from '../features/look/flipbook/index.js'
import { defineSprite } from './define.js'
import { ramp } from './fields.js'
import { sheet } from './sheet.js'

/** 4 × 4 frames in which a curled slip of paper turns over once and catches the light. */
export const paper = defineSprite(
  'paper',
  {
    size: 128,
    flipbook: { columns: 4, rows: 4, fps: 24, randomStart: true },
    paint: /* @__PURE__ */ sheet(4, (u, v, frame) => {
      const turn = (frame * Math.PI) / 8
      const twist = turn + 0.6 * v
      const across = Math.abs(u - (0.35 * v * v - 0.1) * Math.sin(turn)) - 0.45 * Math.abs(Math.cos(twist))
      const along = Math.abs(v + 0.25 * u * Math.sin(turn))
      const light = 0.82 + 0.18 * Math.sin(2 * twist + 1)
      return [light, light, light, ramp(0.1, 0.02, across) * ramp(0.76, 0.68, along)]
    }),
  },
  [flipbook],
)
