import { defineSprite } from './define.js'
import { clamp, length, ramp } from './fields.js'
import { glow } from './glow.js'

/** A winged beetle, head up, whose tail is a lamp. */
export const firefly = defineSprite('firefly', {
  size: 64,
  paint(u, v) {
    const side = Math.abs(u)
    const lamp = glow.sprite.paint(u * 2.6, v * 1.9)
    const body = ramp(0.16, 0.1, length(u * 1.7, (v - 0.3) * 0.8))
    const wing = 0.55 * ramp(0.1, 0.06, length((side - 0.22) * 0.45, v - 0.38 + 0.5 * side))
    const light = Math.max(lamp[0], 0.42) * (1 - 0.5 * body)
    return [light, light, light, clamp(lamp[3] + body + wing + 0.6 * Math.max(0, 1 - length(u, v)) ** 2)]
  },
})
