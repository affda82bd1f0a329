import { meanTint, ratioOf } from '../layer/birth.js'
import { clamped, isRandom, mean, peak, times, varies } from '../layer/signal.js'
import { gradientOf, multiply, type Tint } from '../layer/tint.js'
import { curveOf } from '../layer/write-values.js'
import { particleTint } from './color.js'
import type { Fields } from './fields.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

/** How a trail is painted. Each colour is linear. */
export interface TrailPaint {
  texture?: string
  /** Of its material, and of the layer, which the kit multiplies it by. Absent where the layer is the trail alone. */
  tints?: { own: Tint; layer: Tint }
}

export function convertTrail(system: System, module: Fields, { texture, tints }: TrailPaint): void {
  const { draft, frame, lifetime, size } = system
  const note = (key: string, message: string): void => draft.approximated(`TrailModule.${key}`, message)
  const isRibbon = module.flag('mode')
  const width = clamped(readCurve(module.get('widthOverTrail'), 1), 0)
  const bySize = module.flag('sizeAffectsWidth', true)
  let color = particleTint(system, module.get('colorOverTrail'), 'TrailModule.colorOverTrail')
  if (tints) {
    const overLife = particleTint(system, module.get('colorOverLifetime'), 'TrailModule.colorOverLifetime')
    if (overLife.some(varies)) note('colorOverLifetime', 'It is played as its mean.')
    if (!module.flag('inheritParticleColor', true))
      note('inheritParticleColor', 'The trail fades and changes colour with its particle.')
    if (!bySize && (isRandom(size) || draft.config.sizeOverLife))
      note('sizeAffectsWidth', 'The trail’s width follows its particle’s size.')
    color = multiply(color, ratioOf(multiply(meanTint(overLife), meanTint(tints.own)), tints.layer))
  }
  const tiling = module.number('textureMode')
  if (tiling > 1 && texture) note('textureMode', 'The picture is stretched along the whole trail.')
  const strip = {
    width: peak(width) / (bySize || !tints ? 1 : mean(size) || 1),
    widthOverLength: curveOf(times(width, 1 / (peak(width) || 1))),
    opacityOverLength: curveOf(clamped(color[3], 0)),
    colorOverLength: gradientOf(color),
    texture,
    tile: tiling === 1 ? frame.unit / (Math.abs(module.get('textureScale').number('x', 1)) || 1) : undefined,
    space: module.flag('worldSpace') && frame.local ? ('world' as const) : undefined,
    head: !!tints,
  }
  if (isRibbon) {
    if (module.number('ribbonCount', 1) > 1) note('ribbonCount', 'All particles are joined in one ribbon.')
    if (module.flag('splitSubEmitterRibbons'))
      note('splitSubEmitterRibbons', 'Ribbons are not split by the particle that set them off.')
    if (module.flag('attachRibbonsToTransform'))
      note('attachRibbonsToTransform', 'The ribbon starts at the youngest particle, not at the emitter.')
    return draft.set({ ribbon: { ...strip, facing: 'camera' } })
  }
  const share = readCurve(module.get('lifetime'), 1)
  if (module.number('ratio', 1) < 1) note('ratio', 'Every particle has a trail.')
  if (isRandom(share) || varies(share) || isRandom(lifetime))
    note('lifetime', 'Every trail has the mean length.')
  const length = mean(share) * mean(lifetime) * (module.flag('sizeAffectsLifetime') ? mean(size) : 1)
  draft.set({
    trail: {
      ...strip,
      length: Math.max(0.01, Math.min(60, length)),
      outlive: !module.flag('dieWithParticles', true),
    },
  })
}
