import { defineSprite } from './define.js'
import { clamp, length, noise, ramp } from './fields.js'

/** A ring of crackling filaments that sheds sparks, round a smoky pane. Many, one behind another, make a tunnel. */
export const rift = defineSprite('rift', {
  size: 384,
  paint(u, v) {
    const radius = length(u, v)
    if (radius > 1) return [0, 0, 0, 0]
    // One turn is a whole number of the noise's periods, so there is no seam.
    const turn = (Math.atan2(v, u) * 4) / Math.PI
    const arm = turn + 6 * radius
    const wisps = noise(arm, radius * 3) + 0.5 * noise(3 * arm, radius * 7)
    const off = radius - 0.68 + 0.07 * wisps
    const filaments =
      ramp(0.14, 0, Math.abs(noise(2 * arm + wisps, radius * 5))) * ramp(0.24, 0, Math.abs(off))
    const sparks = ramp(0.36, 0.52, noise(5 * arm + 3 * turn, radius * 47) * noise(7 * turn, radius * 23) * 2)
    const band = ramp(0.25, 0, Math.abs(off)) * (0.17 + 0.25 * wisps)
    const heat = clamp(0.75 / (1 + 60 * Math.abs(off)) + 0.45 * filaments + band + 0.8 * sparks * +(off > 0))
    const pane = 0.6 * ramp(0.05, -0.02, off)
    return [heat, heat, 0.06 + 0.94 * heat, Math.max(pane, ramp(0.03, 0.55, heat)) * ramp(1, 0.9, radius)]
  },
})
