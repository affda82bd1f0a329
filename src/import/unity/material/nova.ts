// CyberAgent's NOVA shader.
import type { Retouch } from '../../assets/picture.js'
import { playFrames } from '../../layer/flipbook.js'
import { clamped, combine, fixed, isZero, mean, ONE, peak, plus, times, varies } from '../../layer/signal.js'
import { toSrgb } from '../../layer/srgb.js'
import { brightest, byChannel, multiply, WHITE, type Tint } from '../../layer/tint.js'
import { MESH } from '../renderer.js'
import { readTexture } from '../texture.js'
import { byLuminance, convertTransition, stepOf } from './nova-alpha.js'
import { NovaInputs } from './nova-inputs.js'
import { blendingOf, fadesOf, sideOf, tintOf, type Shading, type Surface } from './surface.js'

export const novaShaders: Record<string, 'unlit' | 'lit' | 'distortion'> = {
  '1bc5c6a70411243779ce486a98012125': 'unlit',
  '65654f079f6f340b09f954eb6366ad5a': 'lit',
  f16a2dd74da8941d6a883c14b1f26710: 'distortion',
}

const BLENDS = ['normal', 'additive', 'multiply'] as const
const BY_MAP = 2
const RIM = 2
const BASE_COLOR = 1
const ALWAYS = 8

/** What NOVA can do and the kit cannot, by the property that switches it on. */
const LEFT_OUT = {
  _VertexDeformationEnabled: 'Vertex deformation',
  _ColorCorrectionMode: 'Colour correction',
  _BaseMapChannel: 'The choice of one channel',
  _BaseMapMirrorSampling: 'Mirrored sampling',
  _DepthFadeEnabled: 'The fade with distance',
}

function colorTint(inputs: NovaInputs): Tint {
  const { material, linear } = inputs.shading
  const area = material.float('_TintAreaMode')
  if (!area || material.float('_TintColorMode')) return WHITE
  if (area === RIM) inputs.note('The tint of the rim is spread over the whole particle.')
  const rate = times(clamped(inputs.signal('_TintBlendRate', 1), 0, 1), area === RIM ? 0.2 : 1)
  const color = tintOf(material.color('_TintColor'), linear)
  return byChannel((c) => combine([color[c], rate], (part, share) => 1 + (part - 1) * share))
}

/** Emission adds light. This gives it as a multiple of the particle's own mean colour, which it may well be. */
function emissionGain(inputs: NovaInputs, own: Tint): Tint {
  const { material, linear } = inputs.shading
  const area = material.float('_EmissionAreaType')
  const intensity = area ? clamped(inputs.signal('_EmissionIntensity', 1), 0) : fixed(0)
  if (isZero(intensity)) return byChannel(() => fixed(0))
  if (area > BY_MAP) return (inputs.note('Emission at the edge is left out.'), byChannel(() => fixed(0)))
  if (material.float('_EmissionColorType') === BASE_COLOR)
    return byChannel((c) => (c < 3 ? intensity : fixed(0)))
  const color = tintOf(material.color('_EmissionColor', [0, 0, 0, 1]), linear)
  if (brightest(color) > 0) inputs.note('Its emission brightens the picture, and adds no flat colour.')
  return byChannel((c) => times(color[c], intensity, c < 3 ? 1 / Math.max(0.05, mean(own[c])) : 0))
}

/** The mask takes a tint map or, failing that, the pattern of an emission map. */
async function convertMask(inputs: NovaInputs, gain: Tint): Promise<void> {
  const { draft, material } = inputs.shading
  const tinted = material.float('_TintAreaMode') && material.float('_TintColorMode')
  const glowing = material.float('_EmissionAreaType') === BY_MAP && brightest(gain) > 0
  if (tinted && glowing) inputs.note('The emission map is left out.')
  const rate = Math.max(0, Math.min(1, mean(inputs.signal('_TintBlendRate', 1))))
  const weaken: Retouch = {
    key: `rate ${rate}`,
    apply: (pixel) => pixel.forEach((part, c) => (pixel[c] = 1 + (part - 1) * rate)),
  }
  const [index, read] = inputs.channel('_EmissionMapChannelsX')
  const gains = gain.map(mean)
  const pattern: Retouch = {
    key: `emission ${index} ${gains}`,
    apply(pixel) {
      const share = read(pixel)
      for (let c = 0; c < 4; c++) pixel[c] = toSrgb((1 + gains[c] * share) / (1 + gains[c]))
    },
  }
  if (tinted) draft.set({ mask: await inputs.picture('_TintMap', ...(rate < 1 ? [weaken] : [])) })
  else if (glowing) draft.set({ mask: await inputs.picture('_EmissionMap', pattern) })
}

async function convertFlow(inputs: NovaInputs): Promise<void> {
  const { draft, material } = inputs.shading
  const strength = inputs.signal('_FlowIntensity', 1)
  if (!material.slot('_FlowMap') || isZero(strength)) return
  const targets = material.float('_FlowMapTarget', 1)
  if (targets & ~1) inputs.note('The flow map bends only the base map.')
  if (!(targets & 1)) return
  if (varies(strength)) inputs.note('The flow map keeps its mean strength.')
  const [[i, readX], [j, readY]] = [
    inputs.channel('_FlowMapChannelsX'),
    inputs.channel('_FlowMapChannelsY', 1),
  ]
  const picture = await inputs.picture('_FlowMap', {
    key: `flow ${i} ${j}`,
    apply: (pixel) => pixel.set([readX(pixel), readY(pixel), 0, 1]),
  })
  draft.set({ warp: picture && { ...picture, strength: mean(strength) } })
}

async function convertSlices(inputs: NovaInputs): Promise<void> {
  const { draft, material, system, linear } = inputs.shading
  const map = inputs.map('_BaseMap')
  if (!material.float('_BaseMapMode') || !map || !draft.config.texture) return
  const { slices, aspect } = await readTexture(system.project, map, linear)
  const [columns, rows] = slices
  const frames = Math.max(
    1,
    Math.min(columns * rows, Math.round(material.float('_BaseMapSliceCount', columns * rows))),
  )
  const blend = material.float('_BaseMapMode') === 2
  const frame = times(clamped(inputs.signal('_BaseMapProgress'), 0, 1), blend ? frames - 1 : frames)
  draft.set({
    flipbook: {
      columns,
      rows,
      frames: frames < columns * rows ? frames : undefined,
      blend,
      ...playFrames(frame, frames),
    },
    aspect: aspect! * rows === columns ? undefined : 1,
  })
}

export function novaSurface(shading: Shading): Surface {
  const { draft, material, system, particle } = shading
  const inputs = new NovaInputs(shading)
  const kind = novaShaders[material.shader.guid]
  if (kind === 'distortion') {
    inputs.note('The distortion does not follow its map.')
    return { disc: true, tint: WHITE, config: { distortion: 0.3 } }
  }
  for (const [name, feature] of Object.entries(LEFT_OUT))
    if (material.float(name)) inputs.note(`${feature} is left out.`)
  if (material.float('_BaseMapRandomRowSelectionEnabled'))
    inputs.note('The choice of a random row is left out.')
  if (material.slot('_ParallaxMap')) inputs.note('The parallax map is left out.')

  const tint = colorTint(inputs)
  const gain = emissionGain(inputs, multiply(tint, particle))
  const glowing = multiply(
    tint,
    byChannel((c) => plus(ONE, gain[c])),
  )
  const retouches: Retouch[] = []
  if (material.float('_LuminanceTransparencyEnabled')) {
    retouches.push(byLuminance(inputs, multiply(glowing, particle).map(peak)))
    if (particle.slice(0, 3).some(varies))
      inputs.note('Transparency by luminance is worked out for the brightest colour.')
  }
  const map = inputs.map('_BaseMap', retouches)
  const type = material.float('_RenderType', 2)
  const alphaDissolves = material.float('_VertexAlphaMode') && material.float('_AlphaTransitionMode')
  const rim = material.float('_RimTransparencyEnabled') && system.renderer.number('m_RenderMode') === MESH
  if (material.float('_RimTransparencyEnabled') && !rim) inputs.note('Only meshes fade at their rim.')
  return {
    map: map && { ...map, turn: times(inputs.signal('_BaseMapRotation'), 2 * Math.PI) },
    tint: glowing,
    side: sideOf(material.float('_Cull', 2)),
    ignoresAlpha: !!alphaDissolves,
    config: {
      ...blendingOf(
        type === 0
          ? 'opaque'
          : type === 1
            ? 'cutout'
            : (BLENDS[material.float('_TransparentBlendMode')] ?? 'normal'),
        material.float('_Cutoff', 0.5),
      ),
      lit: kind === 'lit',
      depthTest: material.float('_ZTest', 4) !== ALWAYS,
      ...fadesOf(
        material.float('_SoftParticlesEnabled') &&
          1 / Math.max(0.01, material.float('_SoftParticlesIntensity', 1)),
      ),
      rimFade: rim ? stepOf(inputs, '_RimTransparency', '_InverseRimTransparency') : undefined,
    },
    async finish() {
      await convertSlices(inputs)
      await convertTransition(inputs, particle[3])
      await convertMask(inputs, gain)
      if (draft.config.texture) await convertFlow(inputs)
    },
  }
}
