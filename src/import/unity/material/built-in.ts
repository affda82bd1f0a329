// Unity's own shaders, and those of the Universal Render Pipeline.
import { plus } from '../../layer/signal.js'
import { brightest, byChannel, WHITE } from '../../layer/tint.js'
import { blendingOf, fadesOf, sideOf, tintOf, type Blending, type Shading, type Surface } from './surface.js'

type Mode = Blending | 'opaque'

/** The legacy particle shaders, by fileID. */
const legacy: Record<string, [mode: Mode, doubled?: boolean, difference?: string]> = {
  200: ['additive', true],
  201: ['additive', true, 'Its darkening of the background is left out.'],
  202: ['screen'],
  203: ['normal', true],
  204: ['screen', false, 'Particles/Blend is played as a screen.'],
  205: ['multiply'],
  206: ['multiply', false, 'It multiplies once, not twice.'],
  207: ['premultiplied'],
  208: ['normal', false, 'It is not lit.'],
  209: ['normal', true],
}

/** Shaders of a texture and perhaps `_Color`, by fileID. */
const simple: Record<string, [mode: Mode, colored?: boolean, lit?: boolean]> = {
  7: ['opaque', true, true],
  30: ['normal', true, true],
  10703: ['opaque', false, true],
  10720: ['additive'],
  10721: ['normal'],
  10722: ['normal'],
  10723: ['multiply'],
  10750: ['normal'],
  10751: ['cutout'],
  10752: ['opaque'],
  10753: ['normal', true],
  10755: ['opaque', true],
  10760: ['normal', true],
  10770: ['normal', true],
}

/** The Unlit shaders. */
const ONE_SIDED = [10750, 10751, 10752, 10755]

const STANDARD_MODES: Mode[] = [
  'opaque',
  'cutout',
  'normal',
  'premultiplied',
  'additive',
  'subtractive',
  'multiply',
]
export const URP_BLENDS: Mode[] = ['normal', 'premultiplied', 'additive', 'multiply']

interface Abilities {
  lit: boolean
  forParticles: boolean
}

/** By GUID: the three particle shaders, then Unlit, Lit and Simple Lit. */
export const urpShaders: Record<string, Abilities> = {
  '0406db5a14f94604a8c57ccfbc9f3b46': { lit: false, forParticles: true },
  b7839dad95683814aa64166edc107ae2: { lit: true, forParticles: true },
  '8516d7a69675844a7a0b7095af7c46af': { lit: true, forParticles: true },
  '650dd9526735d5b46b79224bc6e94025': { lit: false, forParticles: false },
  '933532a4fcc9baf4fa0491de14d08ed7': { lit: true, forParticles: false },
  '8d2bb70cbf9db8d4da26e15b26e74248': { lit: true, forParticles: false },
}

const STANDARD = [45, 46]
const STANDARD_PARTICLES = [210, 211]

/** What the Standard, Standard Particles and URP shaders have in common. */
function standard(
  shading: Shading,
  [map, color]: [string, string],
  mode: Mode,
  { lit, forParticles }: Abilities,
): Surface {
  const { draft, material, linear } = shading
  // Under any other shader, a particle shader's switches are only left over.
  const on = (name: string): boolean => forParticles && material.float(name) !== 0
  let tint = tintOf(material.color(color), linear)
  const emission = tintOf(material.color('_EmissionColor', [0, 0, 0, 1]), linear)
  const glows = (material.keyword('_EMISSION') || on('_EmissionEnabled')) && brightest(emission) > 0
  if (glows) {
    const albedo = tint
    tint = byChannel((c) => (c < 3 ? plus(albedo[c], emission[c]) : albedo[c]))
    draft.approximated('material', `The emission of ${material.name} is added to its tint.`)
  }
  if (on('_ColorMode'))
    draft.approximated('material', `The colour mode of ${material.name} is played as Multiply.`)
  const distorts = on('_DistortionEnabled') && mode !== 'opaque' && mode !== 'cutout'
  if (distorts)
    draft.approximated('material', `The distortion of ${material.name} does not follow its normal map.`)
  const soft = on('_SoftParticlesEnabled')
    ? Math.max(0, material.float('_SoftParticlesFarFadeDistance', 1))
    : 0
  return {
    map: material.slot(map),
    tint,
    side: sideOf(material.float('_Cull', 2)),
    blendsFrames: on('_FlipbookBlending') || on('_FlipbookMode'),
    config: {
      ...blendingOf(mode, material.float('_Cutoff', 0.5)),
      lit: lit && !(glows && brightest(emission) >= 0.5),
      ...fadesOf(
        soft,
        on('_CameraFadingEnabled') ? Math.max(0, material.float('_CameraFarFadeDistance', 2)) : 0,
      ),
      distortion: distorts ? 0.3 : undefined,
    },
  }
}

export function urpSurface(shading: Shading): Surface {
  const { material } = shading
  const solid = material.float('_AlphaClip') ? 'cutout' : 'opaque'
  const mode = material.float('_Surface') ? (URP_BLENDS[material.float('_Blend')] ?? 'normal') : solid
  return standard(shading, ['_BaseMap', '_BaseColor'], mode, urpShaders[material.shader.guid])
}

/** Undefined for a built-in shader that is not one of these. */
export function builtInSurface(shading: Shading): Surface | undefined {
  const { draft, material, linear } = shading
  const id = Number(material.shader.fileId)
  const map = material.slot('_MainTex')
  if ([...STANDARD, ...STANDARD_PARTICLES].includes(id))
    return standard(shading, ['_MainTex', '_Color'], STANDARD_MODES[material.float('_Mode')] ?? 'normal', {
      lit: id !== 211,
      forParticles: STANDARD_PARTICLES.includes(id),
    })
  if (id in legacy) {
    const [mode, doubled, difference] = legacy[id]
    if (difference) draft.approximated('shader', difference)
    const tint = doubled ? tintOf(material.color('_TintColor', [0.5, 0.5, 0.5, 0.5]), linear, 2) : WHITE
    const depthFade = material.has('_InvFade') ? 1 / Math.max(0.01, material.float('_InvFade')) : 0
    return { map, tint, config: { ...blendingOf(mode), ...fadesOf(depthFade) } }
  }
  if (!(id in simple)) return undefined
  const [mode, colored, lit] = simple[id]
  const tint = colored ? tintOf(material.color('_Color'), linear) : WHITE
  const side = lit || ONE_SIDED.includes(id) ? 'front' : 'double'
  return { map, tint, side, config: { ...blendingOf(mode, material.float('_Cutoff', 0.5)), lit } }
}
