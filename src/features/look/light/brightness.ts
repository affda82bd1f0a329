import { DataUtils } from 'three'
import type { ResolvedConfig } from '../../../config/schema.js'
import { random } from '../../../math/random.js'
import { colorChannels, CURVE_SAMPLES } from '../../../render/look/curve-texture.js'
import type { CpuBackend } from '../../../simulation/cpu-backend.js'
import { blendChannel, endsOf, isBetween } from '../../../values/between.js'
import { sampleCurve } from '../../../values/curves.js'
import { shareOfRange } from '../by-speed/share.js'

/** Every half float, by its bits. three's converter returns a double, which would be boxed. */
let halves: Float32Array | undefined

type Gradient = ResolvedConfig['colorOverLife']
type Opacity = ResolvedConfig['opacityOverLife']

/** The options that change a particle's colour as it is drawn. A slim build may lack `bySpeed`. */
export interface Coloring {
  colorOverLife: Gradient
  opacityOverLife: Opacity
  bySpeed?: { range: readonly number[]; color: Gradient; opacity: Opacity } | null
}

/** A gradient and a curve of opacity, sampled as the look's curve of that `name` is. */
class Tint {
  /** For `apply`: from 0 to 1. */
  share = 0.5
  /** For each of the four: its curve at both ends of its blend, and the blend's channel, or 0 if it has none. */
  private readonly curves: { from: Float32Array; to: Float32Array; channel: number }[]

  constructor(name: string, color: Gradient, opacity: Opacity) {
    this.curves = colorChannels(color, opacity).map((curve, part) => {
      const [from, to] = endsOf(curve ?? null).map((keys) =>
        new Float32Array(CURVE_SAMPLES + 1).map((_, i) =>
          keys ? sampleCurve(keys, i / (CURVE_SAMPLES - 1)) : 1,
        ),
      )
      return { from, to, channel: isBetween(curve) ? blendChannel(name, part < 3 ? 0 : 3) : 0 }
    })
  }

  apply(value: Float64Array, keys: ArrayLike<number>, slot: number): void {
    const along = this.share * (CURVE_SAMPLES - 1)
    const at = along | 0
    for (let part = 0; part < 4; part++) {
      const { from, to, channel } = this.curves[part]
      const first = from[at] + (from[at + 1] - from[at]) * (along - at)
      const second = to[at] + (to[at + 1] - to[at]) * (along - at)
      value[part] *= channel ? first + (second - first) * random(keys[slot], channel) : first
    }
  }
}

/** Works out a particle's colour and opacity as its shader does, from those of its birth and its curves. */
export class Brightness {
  /** Linear red, green and blue, the opacity, and last the light that they add up to. */
  readonly value = new Float64Array(5)
  private readonly halves = (halves ??= new Float32Array(0x8000).map((_, bits) =>
    DataUtils.fromHalfFloat(bits),
  ))
  private readonly overLife: Tint
  private readonly bySpeed?: Tint

  constructor(private readonly config: Coloring) {
    const { colorOverLife, opacityOverLife, bySpeed } = config
    this.overLife = new Tint('kitColorOverLife', colorOverLife, opacityOverLife)
    if (bySpeed?.color || bySpeed?.opacity)
      this.bySpeed = new Tint('kitColorBySpeed', bySpeed.color, bySpeed.opacity)
  }

  /** Whether it is right for that config too. */
  serves({ colorOverLife, opacityOverLife, bySpeed }: Coloring): boolean {
    const { config } = this
    return (
      colorOverLife === config.colorOverLife &&
      opacityOverLife === config.opacityOverLife &&
      bySpeed === config.bySpeed
    )
  }

  measure({ pool, drawn }: CpuBackend, slot: number): Float64Array {
    const { value, halves, overLife, bySpeed } = this
    const { redGreen, blueOpacity, birth, lifetime, key } = pool.columns
    value[0] = halves[redGreen[slot] & 0x7fff]
    value[1] = halves[(redGreen[slot] >>> 16) & 0x7fff]
    value[2] = halves[blueOpacity[slot] & 0x7fff]
    value[3] = (blueOpacity[slot] >>> 16) / 0xffff
    if (lifetime[slot] < Infinity) {
      overLife.share = Math.max(0, (pool.now - birth[slot]) / lifetime[slot])
      overLife.apply(value, key, slot)
    }
    if (bySpeed) {
      bySpeed.share = shareOfRange(drawn, slot, this.config.bySpeed!.range)
      bySpeed.apply(value, key, slot)
    }
    value[4] = (0.2126 * value[0] + 0.7152 * value[1] + 0.0722 * value[2]) * value[3]
    return value
  }
}
