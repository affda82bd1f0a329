// A shader that is not known: its texture, tint and blending are guessed from its source, or from what is usual.
import { isOnBlack, readPixels } from '../../assets/picture.js'
import { baseName } from '../../file-set.js'
import { WHITE } from '../../layer/tint.js'
import { MESH } from '../renderer.js'
import { ALPHA_FROM_GREY } from '../texture.js'
import { URP_BLENDS } from './built-in.js'
import type { Properties, TextureSlot } from './properties.js'
import { blendingOf, sideOf, tintOf, type Blending, type Shading, type Surface } from './surface.js'

/** In the order of Unity's `BlendMode`. */
const FACTORS = [
  'zero',
  'one',
  'dstcolor',
  'srccolor',
  'oneminusdstcolor',
  'srcalpha',
  'oneminussrccolor',
  'dstalpha',
  'oneminusdstalpha',
  'srcalphasaturate',
  'oneminussrcalpha',
]

const TEXTURES = [/^_(MainTex|BaseMap|BaseColorMap|UnlitColorMap)$/, /main|base|albedo|diffuse/i]
const NOT_THE_PICTURE = /noise|mask|normal|bump|distort|dissolve|flow|ramp|gradient|lightmap|shadow/i
const TINTS = ['_TintColor', '_BaseColor', '_Color', '_UnlitColor', '_MainColor', '_Tint']
const NOT_THE_TINT = /emiss|edge|rim|fresnel|outline|dissolve|burn|spec|shadow|fog/i

function modeOf(
  source: string | undefined,
  destination: string | undefined,
): Blending | 'opaque' | undefined {
  if (!destination) return undefined
  if (source === 'dstcolor' || destination === 'srccolor') return 'multiply'
  if (source === 'oneminusdstcolor') return 'screen'
  if (destination === 'oneminussrccolor') return source === 'zero' ? 'subtractive' : 'screen'
  if (destination === 'one') return 'additive'
  return destination === 'zero' ? 'opaque' : 'normal'
}

function guessMode(material: Properties, text: string): Blending | 'opaque' {
  const saved = (...names: string[]): string | undefined => {
    const name = names.find((each) => material.has(each))
    return name && FACTORS[material.float(name)]
  }
  const factor = (word: string): string | undefined =>
    word[0] === '[' ? saved(word.slice(1, -1)) : word.toLowerCase()
  const line = /(?:^|[\s{])Blend[ \t]+(?:\d[ \t]+)?(\[\w+\]|\w+)[ \t]*(\[\w+\]|\w+)/i.exec(
    text.replace(/\/\/.*|"[^"\n]*"/g, ''),
  )
  const written =
    line && FACTORS.includes(factor(line[2]) ?? '') ? modeOf(factor(line[1]), factor(line[2])) : undefined
  const graph = /m_AlphaMode\\?": *(\d)/.exec(text)
  const overridden = /m_AllowMaterialOverride\\?": *true/.test(text) && material.has('_Blend')
  const fromGraph = graph && URP_BLENDS[overridden ? material.float('_Blend') : Number(graph[1])]
  const fromFloats = modeOf(
    saved('_SrcBlend', '_BlendSrc', '_BUILTIN_SrcBlend'),
    saved('_DstBlend', '_BlendDst', '_BUILTIN_DstBlend', '_Blend2'),
  )
  // Every material that began with the Standard shader has saved an opaque blend, so that says nothing.
  const usual = /add/i.test(`${material.name} ${/^\s*Shader +"(.*)"/m.exec(text)?.[1]}`)
    ? 'additive'
    : 'normal'
  return written ?? fromGraph ?? (fromFloats === 'opaque' ? undefined : fromFloats) ?? usual
}

/** Many shaders take their opacity from a grey picture with no alpha, which would be a black square as it is. */
async function guessAlpha(
  { system: { project, renderer }, draft }: Shading,
  { texture }: TextureSlot,
): Promise<void> {
  const path = project.pathOf(texture.guid)
  if (!path || !draft.config.texture || draft.config.blending !== 'normal') return
  if (renderer.number('m_RenderMode') === MESH) return
  const onBlack = project.once(`on black ${path}`, () =>
    project
      .open(texture, 'texture', () => isOnBlack(readPixels(path, project.files.read(path))))
      .catch(() => false),
  )
  if (project.importer(path).number('alphaUsage') !== ALPHA_FROM_GREY && (await onBlack))
    draft.set({ alphaFrom: 'brightness' })
}

export function guessSurface(shading: Shading): Surface {
  const { system, draft, material, linear } = shading
  const { project } = system
  const path = project.pathOf(material.shader.guid)
  const text = path ? project.text(path) : ''
  const declared = (names: string[]): string[] => {
    const words = new Set(text.match(/\w+/g))
    const own = names.filter((name) => words.has(name))
    return text ? own : names
  }
  const all = material.textureNames.filter((name) => material.slot(name))
  const set = declared(all).length > 0 ? declared(all) : all
  const texture =
    TEXTURES.map((pattern) => set.find((name) => pattern.test(name) && !NOT_THE_PICTURE.test(name))).find(
      Boolean,
    ) ??
    set.find((name) => !NOT_THE_PICTURE.test(name)) ??
    set[0]
  const mode = guessMode(material, text)
  // A colour that would hide the particles cannot be their tint, and a shader may well ignore its alpha.
  const shows = (each: string): boolean =>
    mode !== 'additive' || material.color(each).slice(0, 3).some(Boolean)
  // A graph's properties have any name, such as `Color_3F2A`. Of several, none can be told to be the tint.
  const colors = declared([...new Set(material.colorNames)]).filter(
    (each) => text && /colou?r|tint/i.test(each) && !NOT_THE_TINT.test(each),
  )
  const name = [
    ...declared(TINTS.filter((each) => material.has(each))),
    ...(colors.length === 1 ? colors : []),
  ].find(shows)
  const color = material.color(name ?? '')
  color[3] ||= 1
  // Most shaders with a `_TintColor` descend from Unity's own, which doubles it.
  const doubled =
    name === '_TintColor' &&
    (text
      ? /\b2(\.0*)?f? *\*[^;]*_TintColor|_TintColor[^;]*\* *2\b/.test(text)
      : color.every((part) => Math.abs(part - 0.5) < 0.01))
  const shader = path
    ? baseName(path)
    : `with ${material.shader.guid.startsWith('0'.repeat(16)) ? `fileID ${material.shader.fileId}` : `GUID ${material.shader.guid}`}`
  draft.approximated(
    'shader',
    `The shader ${shader} is not known, so only the texture, tint and blending of ${material.name} are taken.`,
  )
  const custom = system.fields.module('CustomDataModule')
  if (custom?.flag('mode0') || custom?.flag('mode1'))
    draft.approximated('CustomDataModule', 'What the shader does with its values is left out.')
  const map = texture === undefined ? undefined : material.slot(texture)
  const cull = /\bCull\s+(?:(Back)|(Front))\b/i.exec(text)
  return {
    map,
    // It may draw its shape in code.
    disc: texture === undefined,
    tint: name ? tintOf(color, linear, doubled ? 2 : 1) : WHITE,
    side: cull ? sideOf(cull[1] ? 2 : 1) : undefined,
    config: blendingOf(mode),
    finish: map && (() => guessAlpha(shading, map)),
  }
}
