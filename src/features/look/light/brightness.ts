import { DataUtils } from 'three'
import type { ResolvedConfig } from '../../../config/schema.js'
import { random } from '../../../math/random.js'
import { colorChannels, CURVE_SAMPLES } from '../../../render/look/curve-texture.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { blendChannel, endsOf, isBetween } from '../../../values/between.js'
import { sampleCurve } from '../../../values/curves.js'

/** Every half float, by its bits. three's converter returns a double, which would be boxed. */
let halves: Float32Array | undefined

/** Works out a particle's colour and opacity as its shader does, from those of its birth and the curves over its life. */
export class Brightness {
  /** Linear red, green and blue, the opacity, and last the light that they add up to. */
  readonly value = new Float64Array(5)
  private readonly halves = (halves ??= new Float32Array(0x8000).map((_, bits) =>
    DataUtils.fromHalfFloat(bits),
  ))
  /** For each of the four: its curve at both ends of its blend, and the blend's channel, or 0 if it has none. */
  private readonly curves: { from: Float32Array; to: Float32Array; channel: number }[]

  constructor(readonly config: Pick<ResolvedConfig, 'colorOverLife' | 'opacityOverLife'>) {
    this.curves = colorChannels(config.colorOverLife, config.opacityOverLife).map((curve, part) => {
      const [from, to] = endsOf(curve ?? null).map((keys) =>
        new Float32Array(CURVE_SAMPLES + 1).map((_, i) =>
          keys ? sampleCurve(keys, i / (CURVE_SAMPLES - 1)) : 1,
        ),
      )
      return { from, to, channel: isBetween(curve) ? blendChannel('kitColorOverLife', part < 3 ? 0 : 3) : 0 }
    })
  }

  measure(pool: Pool, slot: number): Float64Array {
    const { value, halves, curves } = this
    const { redGreen, blueOpacity, birth, lifetime, key } = pool.columns
    value[0] = halves[redGreen[slot] & 0x7fff]
    value[1] = halves[(redGreen[slot] >>> 16) & 0x7fff]
    value[2] = halves[blueOpacity[slot] & 0x7fff]
    value[3] = (blueOpacity[slot] >>> 16) / 0xffff
    const along = Math.max(0, (pool.now - birth[slot]) / lifetime[slot]) * (CURVE_SAMPLES - 1)
    const at = along | 0
    for (let part = 0; part < 4 && lifetime[slot] < Infinity; part++) {
      const { from, to, channel } = curves[part]
      const first = from[at] + (from[at + 1] - from[at]) * (along - at)
      const second = to[at] + (to[at + 1] - to[at]) * (along - at)
      value[part] *= channel ? first + (second - first) * random(key[slot], channel) : first
    }
    value[4] = (0.2126 * value[0] + 0.7152 * value[1] + 0.0722 * value[2]) * value[3]
    return value
  }
}
