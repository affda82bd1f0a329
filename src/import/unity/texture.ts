import { convertPicture, transfer, type Picture, type Retouch } from '../assets/picture.js'
import { toSrgb } from '../layer/srgb.js'
import { messageOf } from '../result.js'
import type { Fields } from './fields.js'
import type { TextureMap } from './material/surface.js'
import { isBuiltIn, type Project } from './project.js'
import type { System } from './system.js'

const NO_ALPHA = 0
export const ALPHA_FROM_GREY = 2

const opaque: Retouch = { key: 'opaque', apply: (pixel) => void (pixel[3] = 1) }
const alphaFromGrey: Retouch = {
  key: 'grey',
  apply: (pixel) => void (pixel[3] = (pixel[0] + pixel[1] + pixel[2]) / 3),
}

/** What Unity does to a picture as it imports it. The kit reads every picture as sRGB. */
export function importRetouches(importer: Fields, linear: boolean): Retouch[] {
  const alpha = importer.number('alphaUsage', importer.flag('grayScaleToAlpha') ? ALPHA_FROM_GREY : 1)
  const settings = importer.has('mipmaps') ? importer.get('mipmaps') : importer
  const raw =
    linear && !settings.flag('sRGBTexture', importer.flag('sRGBTexture', !settings.flag('linearTexture')))
  return [
    ...(alpha === NO_ALPHA ? [opaque] : alpha === ALPHA_FROM_GREY ? [alphaFromGrey] : []),
    ...(raw ? [transfer('encode', toSrgb)] : []),
  ]
}

export interface Texture extends Picture {
  /** Whether it repeats along u and v, and does not stop at its edge. */
  repeats: [u: boolean, v: boolean]
  /** Whether it is drawn with no filtering. */
  blocky: boolean
  /** Its slices across and down, where it is imported as an array or a volume. */
  slices: [columns: number, rows: number]
}

/** An error is a whole clause that names the file. */
export function readTexture(
  project: Project,
  { texture, retouches = [] }: TextureMap,
  linear: boolean,
): Promise<Texture> {
  const key = `picture ${texture.guid} ${linear} ${retouches.map((each) => each.key).join()}`
  return project.once(key, () =>
    project.open(texture, 'texture', (path): Texture => {
      const importer = project.importer(path)
      const picture = convertPicture(path, project.files.read(path), [
        ...importRetouches(importer, linear),
        ...retouches,
      ])
      const settings = importer.has('textureSettings') ? importer.get('textureSettings') : importer
      const repeats = (axis: string): boolean => settings.get(`wrap${axis}`, 'wrapMode').value() !== 1
      const slices = (side: string): number => Math.max(1, Math.round(importer.number(`flipbook${side}`, 1)))
      return {
        ...picture,
        repeats: [repeats('U'), repeats('V')],
        blocky: settings.number('filterMode', 1) === 0,
        slices: [slices('Columns'), slices('Rows')],
      }
    }),
  )
}

/** Undefined for Unity's own soft disc, and for a texture that cannot be read, which is noted. */
export async function addTexture(
  { project, draft, linear }: System,
  map: TextureMap,
): Promise<Texture | undefined> {
  if (isBuiltIn(map.texture)) {
    if (!['10300', '10307'].includes(map.texture.fileId))
      draft.approximated('material', `The built-in texture ${map.texture.fileId} is drawn as a soft disc.`)
    return undefined
  }
  try {
    const texture = await readTexture(project, map, linear)
    draft.use(texture)
    if (texture.blocky) draft.approximated('material', 'A picture with point filtering is drawn smooth.')
    return texture
  } catch (error) {
    draft.dropped('material', `A picture is left out, since ${messageOf(error)}.`)
  }
}
