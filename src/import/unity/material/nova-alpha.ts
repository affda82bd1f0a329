// The ways in which NOVA makes a particle transparent.
import { MathUtils } from 'three'
import type { Vec2 } from '../../../values/numbers.js'
import type { Retouch } from '../../assets/picture.js'
import { clamped, combine, mean, most, plus, times, varies, fixed, type Signal } from '../../layer/signal.js'
import { toLinear } from '../../layer/srgb.js'
import { curveOf } from '../../layer/write-values.js'
import type { NovaInputs } from './nova-inputs.js'

const FADE = 1

/** The ends of the smooth step that a `Progress` and a `Sharpness` stand for; turned round where it is inverted. */
export function stepOf(inputs: NovaInputs, name: string, inverse: string): Vec2 {
  const parts = [inputs.signal(`${name}Progress`, 0.5), inputs.signal(`${name}Sharpness`, 0.5)]
  if (parts.some(varies)) inputs.note(`${name} keeps its mean strength.`)
  const [progress, sharpness] = parts.map((part) => Math.min(1, mean(part)))
  const width = Math.max(0.001, 1 - sharpness)
  const start = MathUtils.lerp(-width, 1, progress)
  return inputs.shading.material.float(inverse) ? [1 - start, 1 - start - width] : [start, start + width]
}

export const smoothStep = ([from, to]: Vec2, value: number): number =>
  MathUtils.smoothstep((value - from) / (to - from), 0, 1)

/** Transparency by luminance, painted into the picture for a particle whose linear colour is `color`. */
export function byLuminance(inputs: NovaInputs, color: readonly number[]): Retouch {
  const step = stepOf(inputs, '_LuminanceTransparency', '_InverseLuminanceTransparency')
  const [r, g, b] = [0.2126, 0.7152, 0.0722].map((weight, c) => weight * color[c])
  return {
    key: `luminance ${[...step, r, g, b]}`,
    apply: (pixel) =>
      void (pixel[3] *= smoothStep(
        step,
        r * toLinear(pixel[0]) + g * toLinear(pixel[1]) + b * toLinear(pixel[2]),
      )),
  }
}

/**
 * Both the fade and the dissolve ramp up over `width` above a level, which runs from −width to 1. The kit's edge needs
 * as much room below its level, so the picture and the level are both squeezed toward 1.
 */
export async function convertTransition(inputs: NovaInputs, alpha: Signal): Promise<void> {
  const { draft, material } = inputs.shading
  const mode = material.float('_AlphaTransitionMode')
  let progress = inputs.signal('_AlphaTransitionProgress')
  if (material.float('_VertexAlphaMode')) progress = plus(progress, fixed(1), times(alpha, -1))
  if (!mode || most(progress) <= 0) return
  if (material.float('_AlphaTransitionSecondTextureBlendMode'))
    inputs.note('The second transition texture is left out.')
  const width = mode === FADE ? 1 : 1 - Math.max(0, Math.min(1, material.float('_DissolveSharpness', 0.5)))
  const squeeze = (level: number): number => (level + 2 * width) / (1 + 2 * width)
  const [index, read] = inputs.channel('_AlphaTransitionMapChannelsX')
  const picture = await inputs.picture('_AlphaTransitionMap', {
    key: `transition ${index} ${width}`,
    apply: (pixel) => void (pixel.fill(squeeze(read(pixel)))[3] = 1),
  })
  if (!picture) inputs.note('With no transition texture, it dissolves by the kit’s own noise.')
  const level = combine([clamped(progress, 0, 1)], (share) =>
    picture ? squeeze(MathUtils.lerp(-width, 1, share)) : share,
  )
  draft.set({ dissolve: { ...picture, overLife: curveOf(level), edge: squeeze(-width) } })
}
