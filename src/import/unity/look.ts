import { whiteSquare } from '../assets/picture.js'
import { meanTint, setColors, setSize, type Colors, type Sizes } from '../layer/birth.js'
import { byAxis } from '../layer/frame.js'
import { frozen, ONE } from '../layer/signal.js'
import { byChannel, multiply, WHITE, type Tint } from '../layer/tint.js'
import { messageOf } from '../result.js'
import { convertBySpeed } from './by-speed.js'
import { particleTint } from './color.js'
import type { Fields } from './fields.js'
import { readMaterial, type Material } from './material/index.js'
import { uvOf } from './material/uv.js'
import { convertRenderer, FLAT, MESH, NONE, UPRIGHT } from './renderer.js'
import { convertSheet } from './sheet.js'
import { packSprites } from './sprites.js'
import type { System } from './system.js'
import { addTexture } from './texture.js'
import { convertTrail } from './trail.js'
import { isRandomColor, readCurve } from './values.js'

function convertSize({ draft, fields, main, renderer, frame, size }: System, drawn: boolean): void {
  const mode = drawn ? renderer.number('m_RenderMode') : NONE
  const module = fields.module('SizeModule')
  const axes = (from: Fields, keys: string[], apart: boolean): Sizes =>
    apart && drawn ? byAxis((axis) => readCurve(from.get(keys[axis]), 1)) : readCurve(from.get(keys[0]), 1)
  const shrink = mode === FLAT || mode === UPRIGHT ? Math.SQRT1_2 : 1
  // The kit scales a quad by the mean of its layer's scale, and Unity along x and y.
  const own = frame.scale.map((part) => Math.abs(part) / frame.meanScale)
  setSize(
    draft,
    {
      start: main.flag('size3D') ? axes(main, ['startSize', 'startSizeY', 'startSizeZ'], true) : size,
      life: module ? axes(module, ['curve', 'y', 'z'], module.flag('separateAxes')) : ONE,
      factors: byAxis((axis) => shrink * (mode === MESH && frame.local ? 1 : own[axis])),
      solid: mode === MESH,
    },
    'startSize',
  )
}

const opaque = ([r, g, b]: Tint): Tint => [r, g, b, ONE]

function particleColors(system: System): Colors {
  const { draft, fields, main } = system
  const overLife = fields.module('ColorModule')?.get('gradient')
  const colors = {
    start: particleTint(system, main.get('startColor'), 'startColor'),
    life: particleTint(system, overLife, 'ColorModule'),
  }
  if (!overLife || !isRandomColor(overLife))
    return { ...colors, palette: isRandomColor(main.get('startColor')) }
  if (main.get('startColor').flag('minMaxState'))
    draft.approximated('startColor', 'It is played as one colour.')
  return {
    start: multiply(
      colors.life,
      byChannel((c) => frozen(colors.start[c], 0)),
    ),
    life: WHITE,
    palette: true,
  }
}

async function convertSprites(system: System, module: Fields): Promise<boolean> {
  const sprites = module
    .get('sprites')
    .list()
    .map((each) => each.get('sprite'))
    .filter(({ fileId }) => fileId)
  if (sprites.length === 0) return false
  try {
    const sheet = await packSprites(system.project, sprites)
    system.draft.set({ texture: system.draft.use(sheet) })
    convertSheet(system, module, { columns: sheet.columns, rows: sheet.rows, frames: sprites.length })
    return true
  } catch (error) {
    system.draft.dropped('UVModule.sprites', `They are left out, since ${messageOf(error)}.`)
    return false
  }
}

async function convertPicture(system: System, material: Material): Promise<void> {
  const { draft, fields, renderer } = system
  const { map, disc, blendsFrames } = material
  const isMesh = renderer.number('m_RenderMode') === MESH
  const module = fields.module('UVModule')
  if (!(module?.flag('mode') && (await convertSprites(system, module)))) {
    const texture = map && (await addTexture(system, map))
    if (!texture)
      return draft.set(map || disc ? { softness: 1 } : isMesh ? {} : { texture: draft.use(whiteSquare()) })
    if (module && !module.flag('mode')) convertSheet(system, module)
    const { columns = 1, rows = 1 } = draft.config.flipbook ?? {}
    const square = isMesh || (texture.aspect ?? 0) * rows === columns
    draft.set({ texture: texture.url, aspect: square ? undefined : 1, uv: uvOf(system, map, texture) })
    if (draft.config.uv && draft.config.flipbook)
      draft.approximated('material', 'Its tiling and offset apply to each frame, not to the whole sheet.')
  }
  if (draft.config.flipbook && blendsFrames)
    draft.set({ flipbook: { ...draft.config.flipbook, blend: true } })
}

/** All that is drawn. `shown` is whether the renderer is on. Returns the render queue. */
export async function convertLook(system: System, shown: boolean): Promise<number> {
  const { draft, fields, renderer } = system
  const drawn = shown && renderer.number('m_RenderMode') !== NONE
  const enabled = shown ? fields.module('TrailModule') : undefined
  const trails = enabled && (enabled.flag('mode') || enabled.number('ratio', 1) > 0) ? enabled : undefined
  const [first, second] = renderer.get('m_Materials').list()
  let colors = particleColors(system)
  const particle = multiply(meanTint(colors.start), colors.life)
  const trailMaterial = trails && (await readMaterial(system, second ?? first, particle))
  // A layer that is only trails takes their material for its own.
  const material = drawn ? await readMaterial(system, first, particle) : trailMaterial
  convertSize(system, drawn)
  convertBySpeed(system)
  if (trails && !drawn) {
    if (!trails.flag('inheritParticleColor', true)) colors = { start: WHITE, life: WHITE }
    colors.life = multiply(
      colors.life,
      particleTint(system, trails.get('colorOverLifetime'), 'TrailModule.colorOverLifetime'),
    )
    if (!trails.flag('sizeAffectsWidth', true)) draft.set({ size: 1, sizeOverLife: null })
  }
  if (drawn && material?.ignoresAlpha)
    colors = { ...colors, start: opaque(colors.start), life: opaque(colors.life) }
  setColors(draft, { ...colors, tint: material?.tint }, 'startColor')
  if (!material) {
    draft.set({ visible: false })
    return 0
  }
  draft.set(material.config)
  if (drawn) {
    await convertPicture(system, material)
    await material.finish?.()
    await convertRenderer(system, material)
  }
  if (trails && trailMaterial) {
    const { map, finish } = trailMaterial
    const texture = map && (await addTexture(system, map))
    if (finish || (texture && uvOf(system, map, texture)))
      draft.approximated('material', 'Trails take only the picture of their material, untiled, and its tint.')
    if (!drawn && !texture) draft.set({ softness: map || trailMaterial.disc ? 1 : 0 })
    if ((trailMaterial.config.blending ?? 'normal') !== (material.config.blending ?? 'normal'))
      draft.approximated('material', 'Trails blend as their particles do.')
    convertTrail(system, trails, {
      texture: texture?.url,
      tints: drawn ? { own: trailMaterial.tint, layer: material.tint } : undefined,
    })
  }
  return material.queue
}
