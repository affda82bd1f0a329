import { defineSprite } from './define.js'

/** A warm four-pointed star. */
export const spark = defineSprite('spark', {
  size: 64,
  paint(u, v) {
    const along = Math.max(Math.abs(u), Math.abs(v))
    const across = Math.min(Math.abs(u), Math.abs(v))
    return [1, 220 / 255, 160 / 255, Math.max(0, (1 - along) * (1 - 3 * across))]
  },
})
