import { Box3, Vector3, type BufferAttribute, type BufferGeometry } from 'three'
import { writeModel } from '../assets/model.js'
import { whiteSquare } from '../assets/picture.js'
import { eachAxis, setColors, setSize, type Sizes } from '../layer/birth.js'
import { playFrames } from '../layer/flipbook.js'
import { byAxis } from '../layer/frame.js'
import {
  clamped,
  combine,
  least,
  mean,
  middle,
  ONE,
  peak,
  plus,
  times,
  windowOf,
  type Signal,
} from '../layer/signal.js'
import { setStretch } from '../layer/stretch.js'
import { byChannel, linear, plain, WHITE, type Tint } from '../layer/tint.js'
import { curveOf } from '../layer/write-values.js'
import { atStartSpeed } from './by-speed.js'
import { behaviorsOf, FLAT, FRAME_RATE, MESH, STRETCHED, TRAIL, UPRIGHT, type Emitter } from './emitter.js'
import { readGeometry } from './geometry.js'
import type { Json } from './json.js'
import { blendingOf, materialOf, pictureOf, uvOf } from './material.js'
import { convertRotation } from './rotation.js'

/** The shapes that turn a mesh with no start rotation to point outward. */
const AIMING = ['point', 'sphere', 'hemisphere', 'donut', 'rectangle']

/** Of two behaviours that set the colour, the later wins. */
function lifeColor(emitter: Emitter): Tint {
  const behavior = behaviorsOf(emitter.ps, 'ColorOverLife', 'ColorBySpeed').at(-1)
  if (!behavior) return WHITE
  const color = emitter.read.color(behavior.get('color'))
  if (behavior.get('color').text('type') === 'RandomColor')
    emitter.draft.approximated('ColorOverLife', 'Each particle keeps one colour, and does not flicker.')
  if (behavior.text('type') === 'ColorOverLife') return color
  const at = atStartSpeed(emitter, behavior)
  return byChannel((c) => at(color[c]))
}

function lifeSize(emitter: Emitter): Sizes {
  const behavior = behaviorsOf(emitter.ps, 'SizeOverLife', 'SizeBySpeed').at(-1)
  if (!behavior) return ONE
  const size = emitter.read.sizes(behavior.get('size'))
  if (behavior.text('type') === 'SizeOverLife') return size
  const at = atStartSpeed(emitter, behavior)
  return byAxis((axis) => at(eachAxis(size)[axis]))
}

function convertSheet({ ps, draft, read }: Emitter): void {
  const [columns, rows] = ['uTileCount', 'vTileCount'].map((key) =>
    Math.max(1, Math.min(256, Math.round(ps.number(key, 1)))),
  )
  if (columns * rows === 1) return
  const curve = behaviorsOf(ps, 'FrameOverLife')
    .map((each) => each.get('frame'))
    .findLast((each) => each.text('type') === 'PiecewiseBezier')
  const frame = read.value(curve ?? ps.get('startTileIndex'))
  draft.set({
    flipbook: {
      columns,
      rows,
      blend: !!curve && ps.flag('blendTiles'),
      ...playFrames(frame, columns * rows),
    },
  })
}

function convertPicture(emitter: Emitter, material: Json, mode: number, lit: boolean): void {
  const { file, draft } = emitter
  if (!material.text('map'))
    return draft.set({ texture: mode === MESH || mode === TRAIL ? undefined : draft.use(whiteSquare()) })
  const texture = file.find('textures', material.text('map'))
  const picture = pictureOf(emitter, texture, lit)
  if (!picture) return draft.set({ softness: 1 })
  convertSheet(emitter)
  const { columns = 1, rows = 1 } = draft.config.flipbook ?? {}
  draft.set({
    texture: picture.url,
    uv: uvOf(texture),
    aspect: mode === MESH || (picture.aspect ?? 0) * rows === columns ? undefined : 1,
  })
}

function convertTrail({ ps, draft, read, frame }: Emitter): void {
  const settings = ps.get('rendererEmitterSettings')
  const points = read.value(settings.get('startLength'), 30)
  const length = Math.max(0.01, Math.min(60, mean(points) / FRAME_RATE))
  const behavior = behaviorsOf(ps, 'WidthOverLength').at(-1)
  const width = behavior ? clamped(read.value(behavior.get('width')), 0) : ONE
  // Its width is in the world's units, whatever the particle's size.
  if (behavior) draft.set({ size: 1 / frame.meanScale, sizeOverLife: null })
  draft.approximated(
    'renderMode',
    `The trail is as long as at ${FRAME_RATE} frames a second, and takes its particle’s present size and colour.`,
  )
  if (settings.flag('followLocalOrigin')) draft.set({ speed: 0, space: 'local' })
  const { texture, flipbook } = draft.config
  if (flipbook) draft.approximated('uTileCount', 'A trail takes no frame of a sheet.')
  if (!texture) draft.set({ softness: 0 })
  draft.set({
    trail: {
      length,
      width: peak(width),
      widthOverLength: curveOf(times(width, 1 / (peak(width) || 1))),
      opacityOverLength: null,
      texture: flipbook ? undefined : texture,
      space: settings.flag('followLocalOrigin') ? 'world' : undefined,
      outlive: true,
      head: false,
    },
  })
}

async function convertMesh(
  emitter: Emitter,
  material: Json,
  geometry: BufferGeometry | undefined,
): Promise<void> {
  const { ps, draft, file } = emitter
  const aimed = !convertRotation(emitter, true) && AIMING.includes(ps.get('shape').text('type'))
  // The kit lays a mesh's +y along its direction, and three.quarks its −z.
  draft.set({ facing: aimed ? 'direction' : 'fixed', orientation: aimed ? [Math.PI / 2, 0, 0] : undefined })
  const name = file.find('geometries', ps.text('instancingGeometry')).text('name') || draft.config.name
  if (!geometry) return
  draft.set({
    // three.quarks does not read a geometry's own colours.
    geometry: { url: draft.use(await writeModel(name, geometry.deleteAttribute('color'))) },
    side: (['front', 'back', 'double'] as const)[material.number('side')],
    depthWrite: draft.config.blending !== 'normal',
  })
}

/** The least factor on the speed that a stretch makes up for. */
const SLOWEST = 0.2

function convertStretch({ ps, draft, frame, read }: Emitter, life: Signal): void {
  const settings = ps.get('rendererEmitterSettings')
  const speedFactor = ps.number('speedFactor', settings.number('speedFactor'))
  setStretch(draft, settings.number('lengthFactor'), 0)
  if (!speedFactor) return
  draft.set({ stretch: Math.abs(speedFactor) * (frame.local ? frame.meanScale : 1), stretchBySize: true })
  const slowing = middle(read.value(behaviorsOf(ps, 'SpeedOverLife').at(-1)?.get('speed') ?? ps.get(), 1))
  if (draft.config.speedOverLife) {
    // The kit's stretch shrinks with that factor, and three.quarks' does not. So the size is divided by it, which
    // restores the length, and the axes are multiplied by it, which restores the width.
    const factor = clamped(slowing, SLOWEST)
    const sizes = combine([clamped(life, 0), factor], (size, share) => size / share)
    const axis = curveOf(factor)
    draft.set({ sizeOverLife: curveOf(sizes), sizeAxesOverLife: [axis, axis, null] })
  }
  if (least(slowing) < SLOWEST || draft.config.orbit)
    draft.approximated(
      'speedFactor',
      'The stretch follows an orbit, and shrinks as a particle comes to rest.',
    )
}

/** The mean of x and y, which is all that a stretched billboard has. */
const meanWidth = (sizes: Sizes): Sizes => (sizes.length === 3 ? times(plus(sizes[0], sizes[1]), 0.5) : sizes)

/** All that is drawn. */
export async function convertLook(emitter: Emitter): Promise<void> {
  const { ps, draft, frame, read } = emitter
  const mode = ps.number('renderMode')
  const material = materialOf(emitter)
  const lit = mode === MESH && /Standard|Physical/.test(material.text('type'))
  const geometry =
    ps.text('instancingGeometry') && mode !== TRAIL
      ? readGeometry(emitter, ps.text('instancingGeometry'), 'instancingGeometry')
      : undefined

  // A gradient of the start colour is read in seconds, not over the duration.
  const start = read.color(ps.get('startColor'))
  const hex = material.number('color', 0xffffff)
  const tint = lit
    ? linear(
        plain(
          [hex >> 16, hex >> 8, hex].map((part) => (part & 255) / 255).concat(material.number('opacity', 1)),
        ),
      )
    : WHITE
  setColors(
    draft,
    {
      start: byChannel((c) => windowOf(start[c], 0, Math.max(1e-3, ps.number('duration', 1)))),
      life: lifeColor(emitter),
      tint,
    },
    'startColor',
  )

  const quad =
    geometry && mode !== MESH
      ? new Box3()
          .setFromBufferAttribute(geometry.attributes.position as BufferAttribute)
          .getSize(new Vector3())
          .toArray()
      : [1, 1, 1]
  if (
    geometry &&
    mode !== MESH &&
    geometry.attributes.position.count > 4 &&
    geometry.type !== 'PlaneGeometry'
  )
    draft.approximated('instancingGeometry', 'It is drawn as a quad of the same width and height.')
  const flat = mode === STRETCHED || mode === TRAIL
  const own = frame.scale.map((part) => (mode === MESH && frame.local ? 1 : Math.abs(part) / frame.meanScale))
  const sizes = [read.sizes(ps.get('startSize')), lifeSize(emitter)].map((each) =>
    flat ? meanWidth(each) : each,
  )
  const factors = byAxis((axis) => (flat ? (quad[1] * (own[0] + own[1])) / 2 : quad[axis] * own[axis]))
  setSize(draft, { start: sizes[0], life: sizes[1], factors, solid: mode === MESH }, 'startSize')

  draft.set({
    ...blendingOf(emitter, material),
    lit,
    depthTest: material.flag('depthTest', true),
    ...(ps.flag('softParticles') && { depthFade: Math.max(0, ps.number('softFarFade')), nearFade: 0 }),
    facing: mode === FLAT ? 'flat' : mode === UPRIGHT ? 'upright' : undefined,
  })
  if (ps.flag('softParticles') && ps.number('softNearFade') > 0)
    draft.approximated('softNearFade', 'The fade starts at the scene’s surface.')
  convertPicture(emitter, material, mode, lit)
  if (mode === TRAIL) convertTrail(emitter)
  else if (mode === MESH) await convertMesh(emitter, material, geometry)
  else if (mode === STRETCHED) convertStretch(emitter, eachAxis(sizes[1])[0])
  else convertRotation(emitter, false)
}
