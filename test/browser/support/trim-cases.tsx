// Trimming must leave the picture as it is. Each case is drawn with and without it, on either renderer.
import { Fragment, type ReactNode } from 'react'
import { paintSprite, type EmitterProps } from 'r3f-particle-kit'
import { CanvasTexture, DataTexture, LinearFilter, LinearMipmapLinearFilter, Texture } from 'three'
import { expect, test } from 'vitest'
import type { Picture } from './picture.js'
import type { Subject } from './scene-cases.js'

const SIDE = 128
const camera = { position: [0, 0.6, 3] as const, fov: 50 }

const inTriangle = (u: number, v: number) => u > -0.7 && v > 0.1 && u + 2 * v < 0.9
/** Hard-edged and off centre, so that an outline that is mirrored or late cuts it. */
const wedge = paintSprite((u, v) => [1, 1, 1, +inTriangle(u, v)], [96, 64])
const onBlack = paintSprite((u, v) => [+inTriangle(u, v), 0, 0, 1])
/** Light with no alpha, as `premultiplied` allows. */
const lightOnly = paintSprite((u, v) =>
  inTriangle(u, v) ? [1, 0, 0, 0] : [0, 0, 0, +(u > 0.2 && u < 0.4 && Math.abs(v) < 0.1)],
)

/** 3 × 2 frames, each with a square in a place of its own. The last is empty. */
const sheet = paintSprite(
  (u, v) => {
    const [x, y] = [1.5 * (u + 1), 1 - v]
    const frame = Math.floor(x) + 3 * Math.floor(y)
    const away = Math.max(
      Math.abs((x % 1) - 0.2 - 0.15 * frame),
      Math.abs((y % 1) - 0.25 - 0.5 * (frame % 2)),
    )
    return [1, 1, 1, +(frame < 5 && away < 0.15)]
  },
  [200, 130],
)
const frames = { columns: 3, rows: 2 }

function paintSquare(canvas: HTMLCanvasElement, x: number, y: number) {
  const context = canvas.getContext('2d')!
  context.clearRect(0, 0, 64, 64)
  context.fillStyle = 'white'
  context.fillRect(x, y, 20, 14)
  return canvas
}
const createCanvas = () =>
  paintSquare(Object.assign(document.createElement('canvas'), { width: 64, height: 64 }), 6, 8)

async function loadImage(flipY: boolean) {
  const image = Object.assign(new Image(), { src: createCanvas().toDataURL() })
  await image.decode()
  return Object.assign(new Texture(image), { flipY, needsUpdate: true })
}

const flippedData = Object.assign(new DataTexture(wedge.image.data, 96, 64), {
  flipY: true,
  magFilter: LinearFilter,
  minFilter: LinearMipmapLinearFilter,
  generateMipmaps: true,
  needsUpdate: true,
})

const spray = {
  seed: 2,
  bursts: [{ count: 6 }],
  lifetime: [0.6, 1.5],
  speed: [0.5, 1],
  size: [1.2, 2],
  angle: [0, 6],
  opacity: 0.7,
} satisfies EmitterProps

const TRIMMED: [string, EmitterProps][] = [
  ['the disc', { softness: 0, size: 2 }],
  ['a sprite', { texture: wedge }],
  ['flipped data', { texture: flippedData }],
  ['stretched and anchored', { texture: wedge, stretch: 1, anchor: [0.1, 0.9] }],
  [
    'small ones among large',
    {
      texture: wedge,
      size: 3,
      sizeOverLife: {
        between: [
          [0.01, 0.01],
          [1, 1],
        ],
      },
      bursts: [{ count: 40 }],
    },
  ],
  ['lying at a slant', { texture: wedge, facing: 'flat', speed: [0.2, 1.4] }],
  [
    'flipped, masked and lit',
    { texture: wedge, flip: 0.5, mask: { texture: { sprite: 'glow' } }, lit: true },
  ],
  ['a sheet', { texture: sheet, flipbook: { ...frames, mode: 'random' }, bursts: [{ count: 20 }] }],
  ['blended frames, flipped', { texture: sheet, flipbook: { ...frames, blend: true }, flip: 0.5 }],
  [
    'a part of a sheet',
    {
      texture: sheet,
      flipbook: { columns: 2, rect: { x: 1 / 3, y: 0.5, width: 2 / 3, height: 0.5 }, mode: 'random' },
    },
  ],
  ['added on black', { texture: onBlack, blending: 'additive' }],
  ['alpha from brightness', { texture: onBlack, alphaFrom: 'brightness' }],
  ['light with no alpha', { texture: lightOnly, blending: 'premultiplied' }],
]

const WHOLE: [string, EmitterProps][] = [
  ['small', { texture: wedge, size: 0.2 }],
  ['opaque black', { texture: onBlack }],
  ['scrolled', { texture: wedge, uv: { scroll: [0.7, 0.4] } }],
  ['warped', { texture: wedge, warp: { texture: onBlack, strength: 0.3 } }],
  ['cut out at 0', { texture: wedge, blending: 'cutout', alphaTest: 0 }],
]

/** SwiftShader moves each vertex to a grid of 1/16 pixel, which changes a pixel under two hard edges by this much. */
const SNAPPING = (2 * 255) / 16

function wrongPixels(a: Picture, b: Picture) {
  let wrong = 0
  for (let at = 0; at < a.data.length; at += 4)
    if ([0, 1, 2].some((part) => Math.abs(a.data[at + part] - b.data[at + part]) > SNAPPING)) wrong++
  return wrong
}

export function testTrimming({ kit: { Emitter }, mount, isWebGl }: Omit<Subject, 'countLinks'>) {
  async function easel() {
    const view = await mount(null, { width: SIDE, height: SIDE, linear: true, camera })
    const { info } = view.state.gl
    let scenes = 0
    const show = (scene: ReactNode) =>
      view.update(
        <Fragment key={scenes++}>
          <color attach="background" args={['#246']} />
          <directionalLight position={[3, 2, 1]} intensity={3} />
          {scene}
        </Fragment>,
      )
    const run = (seconds: number) => {
      info.reset()
      const picture = view.run(seconds, 10)
      // A `WebGPURenderer` ends with one triangle of its own.
      return { picture, triangles: info.render.triangles & ~1 }
    }
    const draw = async (props: EmitterProps) => {
      await show(<Emitter {...spray} {...props} />)
      run(0)
      return run(0.5)
    }
    await show(null)
    const backdrop = run(0).picture
    /** Expects the same picture from so many times the triangles. */
    const compare = async (name: string, props: EmitterProps, times: number) => {
      const [whole, trimmed] = [await draw({ ...props, trim: false }), await draw(props)]
      expect.soft(wrongPixels(whole.picture, backdrop), `${name}: pixels drawn`).toBeGreaterThan(20)
      expect.soft(wrongPixels(whole.picture, trimmed.picture), `${name}: pixels changed`).toBe(0)
      const ink = trimmed.picture.distanceTo(backdrop) / whole.picture.distanceTo(backdrop)
      expect.soft(ink, `${name}: ink`).toBeCloseTo(1, 2)
      expect.soft(trimmed.triangles / whole.triangles, `${name}: triangles`).toBe(times)
    }
    return { view, show, run, draw, compare }
  }

  test('large particles are drawn as octagons, and look as they do whole', async () => {
    const { compare } = await easel()
    for (const [name, props] of TRIMMED) await compare(name, props, 3)
    await compare('a canvas', { texture: new CanvasTexture(createCanvas()) }, 3)
    for (const flipY of [true, false])
      await compare(`an image, flipY ${flipY}`, { texture: await loadImage(flipY) }, 3)
    const bitmap = Object.assign(new Texture(await createImageBitmap(createCanvas())), {
      flipY: false,
      needsUpdate: true,
    })
    await compare('a bitmap', { texture: bitmap }, 3)
  })

  test('quads stay where an octagon would spare little, or would cut the picture', async () => {
    const { compare } = await easel()
    for (const [name, props] of WHOLE) await compare(name, props, 1)
    if (isWebGl)
      await compare('a shader', { texture: wedge, opacity: 0, shader: { fragment: 'color = vec4(.5);' } }, 1)
  })

  test('the outline is of what was uploaded, and follows a canvas that is drawn again', async () => {
    const { show, run, draw } = await easel()
    const canvas = createCanvas()
    const before = await draw({ texture: new CanvasTexture(canvas), trim: false, speed: 0 })
    const texture = new CanvasTexture(paintSquare(canvas, 40, 40))
    await show(<Emitter {...spray} texture={texture} speed={0} />)
    paintSquare(canvas, 6, 8)
    run(0)
    paintSquare(canvas, 40, 40)
    const first = run(0.1)
    expect([wrongPixels(first.picture, before.picture), first.triangles]).toEqual([0, 36])
    texture.needsUpdate = true
    const later = [run(0.1), run(0.1)]
    const after = await draw({ texture: new CanvasTexture(canvas), trim: false, speed: 0 })
    expect(wrongPixels(before.picture, after.picture)).toBeGreaterThan(200)
    expect(later.map(({ picture, triangles }) => [wrongPixels(picture, after.picture), triangles])).toEqual([
      [0, 12],
      [0, 36],
    ])
  })
}
