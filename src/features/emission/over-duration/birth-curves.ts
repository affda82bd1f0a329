import { LIFETIME, OPACITY, random, SIZE, SPEED } from '../../../math/random.js'
import type { BirthCurves } from '../../../simulation/birth/over-duration.js'
import { blendChannel, endsOf } from '../../../values/between.js'
import { splitGradient, type GradientValue } from '../../../values/colors.js'
import { curveAt, type CurveValue } from '../../../values/curves.js'

const CHANNELS = { speed: SPEED, size: SIZE, lifetime: LIFETIME, opacity: OPACITY }
type Name = keyof typeof CHANNELS

/** A birth this close before the end of a lap is of the next, so that rounding cannot make frame rates disagree. */
const MARGIN = 1e-9

/** Undefined if there are none. `period` is the duration. */
export function createBirthCurves(
  curves: Record<Name, CurveValue | null> & { color: GradientValue | null },
  period: number,
  loop: boolean,
): BirthCurves | undefined {
  const scaled = Object.entries(CHANNELS).flatMap(([name, channel]) => {
    const curve = curves[name as Name]
    return curve ? [{ curve, channel, blend: blendChannel(`overDuration.${name}`) }] : []
  })
  const color = curves.color && splitGradient(curves.color)
  const colorBlend = blendChannel('overDuration.color')
  if (scaled.length === 0 && !color) return undefined
  return {
    longest: curves.lifetime
      ? Math.max(
          ...endsOf(curves.lifetime)
            .flat()
            .map(([, value]) => value),
        )
      : 1,
    apply({ key, time }, { drawn, least, width }, point) {
      const laps = Math.max(0, time + MARGIN) / period
      const t = loop ? laps % 1 : laps
      for (let i = 0; i < scaled.length; i++) {
        const { curve, channel, blend } = scaled[i]
        // Drawn afresh, since a value with no range would still hold the last particle's product.
        const own = least[channel] + width[channel] * random(key, channel)
        if (own < Infinity) drawn[channel] = own * curveAt(curve, t, key, blend)
      }
      if (drawn[OPACITY] > 1) drawn[OPACITY] = 1
      if (!color) return
      point.r *= curveAt(color[0], t, key, colorBlend)
      point.g *= curveAt(color[1], t, key, colorBlend)
      point.b *= curveAt(color[2], t, key, colorBlend)
    },
  }
}
