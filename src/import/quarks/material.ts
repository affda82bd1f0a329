import type { Vec2 } from '../../values/numbers.js'
import { convertPicture, transfer, type Picture } from '../assets/picture.js'
import { baseName } from '../file-set.js'
import type { LayerConfig } from '../layer/draft.js'
import { toLinear } from '../layer/srgb.js'
import { messageOf } from '../result.js'
import type { Emitter } from './emitter.js'
import { Json } from './json.js'

const [NO_BLENDING, NORMAL, CUSTOM] = [0, 1, 5]
const REPEAT = 1000
const [ZERO, ONE, ONE_MINUS_SOURCE_COLOR, SOURCE_ALPHA, ONE_MINUS_SOURCE_ALPHA] = [200, 201, 203, 204, 205]

/** Old files have a material's keys on the system, and with none at all it is white and additive. */
export function materialOf({ file, ps }: Emitter): Json {
  if (ps.text('material')) return file.find('materials', ps.text('material'))
  const blending = ps.text('texture') ? ps.number('blending', NORMAL) : 2
  return new Json({ map: ps.text('texture'), blending, transparent: ps.flag('transparent', true) })
}

export function blendingOf({ draft }: Emitter, material: Json): Partial<LayerConfig> {
  const mode = material.number('blending', NORMAL)
  const alphaTest = Math.max(0, Math.min(1, material.number('alphaTest')))
  if (mode === NO_BLENDING || (mode === NORMAL && !material.flag('transparent')))
    return { blending: 'cutout', alphaTest }
  if (alphaTest > 0.05) draft.approximated('material', 'What is fainter than its alphaTest is drawn too.')
  if (mode === NORMAL && material.flag('premultipliedAlpha')) return { blending: 'premultiplied' }
  if (mode !== CUSTOM)
    return { blending: (['normal', 'additive', 'subtractive', 'multiply'] as const)[mode - 1] }
  const [source, destination] = [
    material.number('blendSrc', SOURCE_ALPHA),
    material.number('blendDst', ONE_MINUS_SOURCE_ALPHA),
  ]
  const modes = { [ZERO]: 'multiply', [ONE]: 'additive', [ONE_MINUS_SOURCE_COLOR]: 'screen' } as const
  draft.approximated('material', 'Its custom blending is played as the nearest mode.')
  return { blending: modes[destination] ?? (source === ONE ? 'premultiplied' : 'normal') }
}

function bytesAt({ files, path }: Emitter, url: string): Uint8Array | undefined {
  const embedded = /^data:[^,]*;base64,/.exec(url)
  if (embedded) return Uint8Array.from(atob(url.slice(embedded[0].length)), (letter) => letter.charCodeAt(0))
  const folders = path.split(/[\\/]/).slice(0, -1)
  // Files that are dropped on a page come without their folders.
  const beside = [...folders, baseName(url)].join('/')
  for (const step of url.replaceAll('%20', ' ').split(/[\\/]/)) {
    if (step === '..') folders.pop()
    else if (step && step !== '.') folders.push(step)
  }
  return files.read(folders.join('/')) ?? files.read(beside)
}

/** A texture's picture: undefined if it cannot be read, which is noted, and its URL alone if it is on the web. */
export function pictureOf(
  emitter: Emitter,
  texture: Json,
  lit: boolean,
): Pick<Picture, 'url' | 'aspect'> | undefined {
  const { file, draft } = emitter
  const url = file.find('images', texture.text('image')).text('url')
  if (/^https?:\/\//.test(url)) return { url }
  const name = url && !url.startsWith('data:') ? url : texture.text('name') || 'picture'
  // The unlit shader decodes such a texture, and never encodes it again.
  const darker = !lit && (texture.text('colorSpace') === 'srgb' || texture.number('encoding') === 3001)
  try {
    const picture = convertPicture(
      name,
      url ? bytesAt(emitter, url) : undefined,
      darker ? [transfer('decode', toLinear)] : [],
    )
    draft.use(picture)
    return picture
  } catch (error) {
    draft.dropped(
      'material',
      `It is drawn as a soft disc, since the picture ${baseName(name).slice(0, 200)} ${messageOf(error)}.`,
    )
  }
}

export function uvOf(texture: Json): LayerConfig['uv'] {
  const pair = (key: string, fallback: number): Vec2 =>
    [0, 1].map((i) => texture.get(key).number(String(i), fallback)) as Vec2
  const [repeat, offset] = [pair('repeat', 1), pair('offset', 0)]
  if (!texture.flag('flipY', true)) [repeat[1], offset[1]] = [-repeat[1], 1 - offset[1]]
  if (repeat.every((each) => each === 1) && !offset.some(Boolean)) return undefined
  return { repeat, offset, wrap: pair('wrap', 0).includes(REPEAT) ? undefined : 'clamp' }
}
