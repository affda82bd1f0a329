import { DataTexture, FloatType, RGBAFormat } from 'three'
import { blendChannel, endsOf } from '../../../values/between.js'
import { sampleCurve, type CurveValue, type Keys } from '../../../values/curves.js'

export const INTERVALS = 480
export const BLEND = /* @__PURE__ */ blendChannel('spinOverLife')

/** The area under a curve from 0 to `end`. Between two keys the curve is straight, so its middle is its mean. */
function integrate(keys: Keys<number>, end: number): number {
  let [area, from] = [0, 0]
  for (const to of [...keys.map(([t]) => Math.min(t, end)), end]) {
    area += (to - from) * sampleCurve(keys, (from + to) / 2)
    from = to
  }
  return area
}

/**
 * A texel for each interval: the integrals of a `between`'s two curves up to its start, and what it adds to each.
 * They are 32-bit floats, since a half float's rounding, times many turns, would show as a stutter.
 */
export function integralTexture(curve: CurveValue): DataTexture {
  const data = new Float32Array(4 * INTERVALS)
  endsOf(curve).forEach((keys, end) => {
    for (let i = 0, before = 0; i < INTERVALS; i++) {
      const after = integrate(keys, (i + 1) / INTERVALS)
      data[4 * i + end] = before
      data[4 * i + 2 + end] = after - before
      before = after
    }
  })
  const texture = new DataTexture(data, INTERVALS, 1, RGBAFormat, FloatType)
  texture.needsUpdate = true
  return texture
}
