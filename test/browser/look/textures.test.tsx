import { waitFor } from '@testing-library/react'
import { createRef } from 'react'
import { paintSprite, sparkSprite, type EmitterProps, type EmitterRef } from 'r3f-particle-kit'
import {
  CanvasTexture,
  DataTexture,
  LinearSRGBColorSpace,
  SRGBColorSpace,
  VideoFrameTexture,
  type ShaderMaterial,
} from 'three'
import { describe, expect, test, vi } from 'vitest'
import {
  BLUE,
  Dot,
  easel,
  expectNear,
  GREEN,
  NOTHING,
  quarters,
  RED,
  Shot,
  WHITE,
  YELLOW,
} from './fixtures.js'

function filled(style: string, size = 8) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
  const context = canvas.getContext('2d')!
  context.fillStyle = style
  context.fillRect(0, 0, size, size)
  return canvas
}

describe('texture', () => {
  test('swaps the disc for a sprite and back with no particle lost, and the disc has no sampler', async () => {
    const view = await easel()
    const ref = createRef<EmitterRef>()
    const show = async (texture: EmitterProps['texture']) => {
      await view.update(<Shot ref={ref} lifetime={9} texture={texture} />)
      return view.run().at(18, 18)
    }
    expect([await show(null), await show(quarters), await show(null)]).toEqual([NOTHING, RED, NOTHING])
    expect(ref.current!.snapshot()).toMatchObject([{ id: 0, age: expect.closeTo(3 / 60) }])
    expect((ref.current!.field!.material as ShaderMaterial).fragmentShader).not.toContain('kitMap')
  })

  test('is the four-pointed spark, by name or from its painter', async () => {
    const { draw } = await easel()
    const picture = await draw(<Dot size={4} texture={{ sprite: 'spark' }} />)
    const alpha = (1 - 16.5 / 32) * (1 - (3 * 2.5) / 32)
    expectNear(picture.at(48, 34), [255 * alpha, 220 * alpha, 160 * alpha, 255 * alpha])
    expect(picture.at(48, 48)).toEqual(NOTHING)
    expect(picture.distanceTo(await draw(<Dot size={4} texture={sparkSprite()} />))).toBe(0)
  })

  test('is read as sRGB if untagged, is never altered or disposed of, and shows when it is redrawn', async () => {
    const view = await easel()
    const texture = new CanvasTexture(filled('#c86432'))
    const before = { ...texture }
    const disposed = vi.fn()
    texture.addEventListener('dispose', disposed)
    expect((await view.draw(<Dot texture={texture} />)).centre).toEqual([0xc8, 0x64, 0x32, 255])
    expect({ ...texture }).toMatchObject(before)
    Object.assign(texture, { image: filled('lime', 32), needsUpdate: true })
    expect(view.run().centre).toEqual(GREEN)
    const linear = Object.assign(new CanvasTexture(filled('#808080')), { colorSpace: LinearSRGBColorSpace })
    expectNear((await view.draw(<Dot texture={linear} />)).centre, [188, 188, 188, 255])
    await view.unmount()
    expect(disposed).not.toHaveBeenCalled()
  })

  test('that is a video tagged as sRGB shows its own colours', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const { draw } = await easel()
    const frame = new VideoFrame(filled('#c86432'), { timestamp: 0 })
    const video = Object.assign(new VideoFrameTexture(), { colorSpace: SRGBColorSpace })
    video.setFrame(frame)
    expectNear((await draw(<Dot texture={video} />)).centre, [0xc8, 0x64, 0x32, 255])
    frame.close()
  })

  test('without mipmaps gets one warning', async () => {
    const { draw } = await easel()
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    await draw(<Dot texture={quarters} />, 0.1)
    expect(warn).not.toHaveBeenCalled()
    const texture = Object.assign(new DataTexture(new Uint8Array(RED), 1, 1), { needsUpdate: true })
    expect((await draw(<Dot texture={texture} />, 0.1)).centre).toEqual(RED)
    expect(warn.mock.calls).toEqual([[expect.stringContaining('mipmaps')]])
  })

  test('from a URL leaves the particles showing while it loads, and one that was replaced is ignored', async () => {
    const view = await easel()
    await view.update(<Dot texture={filled('red').toDataURL()} />)
    await waitFor(() => expect(view.run().centre).toEqual(RED))
    await view.update(<Dot texture={filled('blue').toDataURL()} />)
    expect(view.run().centre).toEqual(RED)
    await view.update(<Dot texture={quarters} />)
    view.run()
    await new Promise((resolve) => setTimeout(resolve, 100))
    expect(view.run().at(40, 24)).toEqual(GREEN)
  })

  test('from a URL that fails is reported once, and the disc is drawn', async () => {
    const onError = vi.fn()
    const view = await easel()
    await view.draw(<Dot texture="data:image/png;base64,AAAA" onError={onError} />)
    await waitFor(() => (view.run(), expect(onError).toHaveBeenCalled()))
    expect(view.run(0.1).centre).toEqual(WHITE)
    expect(onError).toHaveBeenCalledOnce()
    expect(String(onError.mock.calls[0][0])).toContain('data:image/png;base64,AAAA')
  })

  test('that recedes gives steady light wherever it falls', async () => {
    const { draw } = await easel()
    const checks = paintSprite((u, v) => [1, 1, 1, (Math.floor(16 * u) + Math.floor(16 * v)) & 1])
    for (const shift of [0.1, 0.3, 0.6]) {
      const { data } = await draw(<Dot texture={checks} size={1 / 16} position={[shift / 16, 0.01, 0]} />)
      expectNear([data.reduce((sum, byte, i) => (i % 4 === 3 ? sum + byte : sum), 0)], [128], 4)
    }
  })
})

describe('a flipbook', () => {
  const frames = [RED, GREEN, BLUE, YELLOW].map(String)

  test('shows its frames in order for each way of playing', async () => {
    const view = await easel({ width: 8, height: 8 })
    /** The frame in the middle of each eighth of a life of 2 s. */
    const play = async (flipbook: EmitterProps['flipbook']) => {
      const shot = <Shot lifetime={2} texture={quarters} flipbook={{ columns: 2, rows: 2, ...flipbook }} />
      const pictures = [await view.draw(shot, 8 / 60), ...Array.from({ length: 7 }, () => view.run(0.25))]
      return pictures.map(({ centre }) => frames.indexOf(String(centre))).join('')
    }
    expect(await play({})).toBe('00112233')
    expect(await play({ repeats: 2 })).toBe('01230123')
    expect(await play({ fps: 4, frames: 3 })).toBe('01201201')
    expect(await play({ fps: 4, repeats: 1 })).toBe('01233333')
    expect(await play({ fps: 4, pingPong: true })).toBe('01232101')
    expect(await play({ fps: 4, pingPong: true, repeats: 1 })).toBe('01232100')
    expect(await play({ fps: 4, closing: 2 })).toBe('01010123')
    expect(await play({ mode: 'life', fps: 4, closing: 2 })).toBe('00011123')
    expect(await play({ columns: 1, rect: { x: 0.5, width: 0.5 } })).toBe('11113333')
    expect(await play({ rows: 1, rect: { y: 0.5, height: 0.5 } })).toBe('22223333')
  })

  test('holds a random frame for each particle', async () => {
    const view = await easel()
    const flipbook = { columns: 2, rows: 2, mode: 'random' } as const
    const shape = { type: 'box', size: [4, 4, 0] } as const
    const first = await view.draw(
      <Dot count={40} size={0.3} shape={shape} texture={quarters} flipbook={flipbook} />,
    )
    for (const frame of frames)
      expect(first.find((pixel) => String(pixel) === frame).count).toBeGreaterThan(50)
    expect(view.run(0.3).distanceTo(first)).toBe(0)
  })

  test('blends from one frame to the next', async () => {
    const { draw } = await easel()
    const flipbook = { columns: 2, rows: 2, fps: 1, blend: true }
    expectNear((await draw(<Dot texture={quarters} flipbook={flipbook} />, 0.25)).centre, [191, 64, 0, 255])
  })

  test.each([96, 100, 75])(
    'takes nothing from neighbouring cells of a sheet %i wide, at any size',
    async (side) => {
      const { draw } = await easel()
      const inside = (at: number) => Math.abs(at) < 1 / 3 + 1 / side
      const texture = paintSprite((u, v) => (inside(u) && inside(v) ? [0, 1, 0, 1] : [1, 0, 0, 1]), side)
      const flipbook = { rect: { x: 1 / 3, y: 1 / 3, width: 1 / 3, height: 1 / 3 } }
      const shape = { type: 'box', size: [4, 4, 0] } as const
      for (const size of [3, 1.3, 0.6, 0.3, 0.15, 0.1]) {
        const picture = await draw(<Dot count={20} angle={[0, 6]} {...{ size, shape, texture, flipbook }} />)
        expect(picture.find(([, green]) => green > 100).count).toBeGreaterThan(20)
        expect(picture.find(([red]) => red > 1).count, `size ${size}`).toBe(0)
      }
    },
  )
})
