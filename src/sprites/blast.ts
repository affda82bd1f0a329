import { defineSprite } from './define.js'
import { clamp, length, noise, ramp } from './fields.js'

/** A shock wave from above: a sharp front, and streaks that trail in toward the middle. */
export const blast = defineSprite('blast', {
  size: 256,
  paint(u, v) {
    const radius = length(u, v)
    const turn = (Math.atan2(v, u) * 4) / Math.PI
    const streaks = noise(turn * 3, radius * 3) + 0.6 * noise(turn * 10, radius * 4)
    const front = ramp(0.89, 0.94, radius + 0.015 * streaks)
    const wake = Math.exp((radius - 0.94) * (10 - 9 * streaks)) * (0.55 + 0.6 * streaks)
    const light = 0.45 + 0.55 * front
    return [light, light, light, clamp(wake + 0.5 * front) * ramp(0.965, 0.94, radius)]
  },
})
