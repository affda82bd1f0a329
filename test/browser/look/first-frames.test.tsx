// What is made in the background after a mount, and which drawings cannot wait for it.
import { createRef, type ReactNode } from 'react'
import { Effect, Emitter, type EffectRef, type EmitterProps } from 'r3f-particle-kit'
import { WebGLRenderTarget, type WebGLRenderer } from 'three'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { fullKit } from '../../../src/features/full-kit.js'
import { BackgroundJob } from '../../../src/render/look/background-job.js'
import { mount } from '../support/mount.js'
import { readPicture } from '../support/picture.js'
import { NOTHING, WHITE } from './fixtures.js'

const COMPLETION_STATUS = 0x91b1
const steady = { count: 1, size: 2, softness: 0 } satisfies EmitterProps
const burst = { bursts: [{ count: 1 }], speed: 0, lifetime: 1e4, size: 2, softness: 0 } satisfies EmitterProps

afterEach(() => {
  if (vi.isFakeTimers()) vi.runAllTimers()
  vi.useRealTimers()
})

/** A canvas whose `frameloop` reads as given, though only the test runs its frames. */
async function canvasUnder(frameloop: 'always' | 'demand' | 'never') {
  const view = await mount(null)
  const { clock } = view.state
  vi.spyOn(clock, 'getDelta').mockReturnValue(1 / 60)
  const show = async (scene: ReactNode) => {
    view.state.internal.active = false
    view.state.set({ frameloop })
    await view.update(scene)
  }
  const frame = () => {
    view.state.advance(clock.elapsedTime + 1 / 60)
    return readPicture(view.state.gl).centre
  }
  return { view, show, frame, gl: view.state.gl }
}

describe('a painted sprite', () => {
  const TEXELS = 32 * 32

  /** An emitter with a white painting, which no other test has had painted. */
  function unpainted() {
    vi.useFakeTimers({ toFake: ['setTimeout'] })
    const paint = vi.fn(() => [1, 1, 1, 1] as const)
    const texture = { size: 32, paint }
    return { paint, Painted: (props: EmitterProps) => <Emitter texture={texture} {...props} /> }
  }

  test('is painted between frames in a running loop, and its steady effect shows after that', async () => {
    const { show, frame } = await canvasUnder('always')
    const { paint, Painted } = unpainted()
    await show(<Painted {...steady} />)
    frame()
    await Promise.resolve()
    expect([frame(), paint.mock.calls.length]).toEqual([NOTHING, 0])
    vi.runAllTimers()
    expect(paint).toHaveBeenCalledTimes(TEXELS)
    await expect.poll(frame).toEqual(WHITE)
    expect(paint).toHaveBeenCalledTimes(TEXELS)
  })

  test.each<[string, 'always' | 'demand' | 'never', EmitterProps]>([
    ['a burst', 'always', burst],
    ['a field with a time', 'always', { ...steady, time: 1 }],
    ['a canvas that draws on demand', 'demand', steady],
    ['a video', 'never', steady],
  ])('is in the first frame of %s', async (_name, frameloop, props) => {
    const { show, frame } = await canvasUnder(frameloop)
    const { paint, Painted } = unpainted()
    await show(<Painted {...props} />)
    expect([frame(), paint.mock.calls.length]).toEqual([WHITE, TEXELS])
  })

  test('whose painter throws between frames is reported', async () => {
    const { show, frame } = await canvasUnder('always')
    const { paint, Painted } = unpainted()
    const [error, onError] = [new Error('out of paint'), vi.fn()]
    paint.mockImplementation(() => {
      throw error
    })
    await show(<Painted {...steady} onError={onError} />)
    vi.runAllTimers()
    frame()
    frame()
    expect(onError.mock.calls.map(([{ message }]) => message)).toEqual(['texture: out of paint'])
  })

  test('is in a drawing by another camera, which may be made only once', async () => {
    const { view, show, frame, gl } = await canvasUnder('always')
    const { Painted } = unpainted()
    await show(<Painted {...steady} />)
    expect(frame()).toEqual(NOTHING)
    gl.render(view.state.scene, view.state.camera.clone())
    expect(readPicture(gl).centre).toEqual(WHITE)
  })
})

describe('with KHR_parallel_shader_compile', () => {
  /** A driver that links until it is told to finish. `waits` counts the questions that would block until then. */
  function slowDriver(renderer: WebGLRenderer) {
    const gl = renderer.getContext()
    const { getProgramParameter } = WebGL2RenderingContext.prototype
    const { has, get } = renderer.extensions
    const NAME = 'KHR_parallel_shader_compile'
    const driver = { finished: false, waits: 0, links: vi.spyOn(gl, 'linkProgram').mock.calls }
    vi.spyOn(renderer.extensions, 'has').mockImplementation((name) => name === NAME || has(name))
    vi.spyOn(renderer.extensions, 'get').mockImplementation((name) => (name === NAME ? {} : get(name)))
    vi.spyOn(gl, 'getProgramParameter').mockImplementation((program, name) => {
      if (name === COMPLETION_STATUS) return driver.finished
      if (!driver.finished) driver.waits++
      return getProgramParameter.call(gl, program, name)
    })
    return driver
  }

  test('a steady effect waits for its link with no frame blocked, and the next of its kind does not wait', async () => {
    const { show, frame, gl } = await canvasUnder('always')
    const driver = slowDriver(gl)
    await show(<Emitter {...steady} />)
    for (let i = 0; i < 3; i++) expect(await Promise.resolve(frame())).toEqual(NOTHING)
    expect([driver.links.length, driver.waits]).toEqual([1, 0])
    driver.finished = true
    expect(frame()).toEqual(WHITE)
    await show(<Emitter key="next" {...steady} />)
    expect([frame(), driver.links.length]).toEqual([WHITE, 1])
  })

  test('the program is the one for the target that the scene goes to', async () => {
    const { view, show, frame, gl } = await canvasUnder('always')
    const driver = slowDriver(gl)
    const target = new WebGLRenderTarget(8, 8)
    const intoTarget = () => {
      gl.setRenderTarget(target)
      frame()
      gl.setRenderTarget(null)
      return gl.info.render.triangles
    }
    await show(<Emitter {...steady} trim={false} />)
    expect(await Promise.resolve(intoTarget())).toBe(0)
    expect(view.state.gl.getRenderTarget()).toBeNull()
    driver.finished = true
    expect([intoTarget(), driver.links.length]).toEqual([2, 1])
  })

  test('a burst that comes while its link is under way is drawn at once', async () => {
    const { show, frame, gl } = await canvasUnder('always')
    const driver = slowDriver(gl)
    const effect = createRef<EffectRef>()
    await show(<Effect ref={effect} preset={burst} autoPlay={false} />)
    await Promise.resolve(frame())
    expect([frame(), driver.links.length, driver.waits]).toEqual([NOTHING, 1, 0])
    effect.current!.spawn()
    expect([frame(), effect.current!.alive, driver.links.length]).toEqual([WHITE, 1, 1])
  })
})

test('no preset links a shader or paints a sprite in its first play, by spawn or by play', async () => {
  const view = await mount(null, { width: 16, height: 16 })
  const gl = view.state.gl.getContext()
  const work = [
    vi.spyOn(gl, 'linkProgram'),
    vi.spyOn(BackgroundJob.prototype, 'step'),
    vi.spyOn(gl, 'generateMipmap'),
  ]
  const counts = () => work.map((spy) => spy.mock.calls.length)
  for (const name of fullKit.presetNames(true)) {
    const effect = createRef<EffectRef>()
    await view.update(<Effect key={name} ref={effect} preset={name as never} autoPlay={false} />)
    view.run()
    // A shader that an earlier preset left behind would not be linked again, so a change of shader is counted too.
    const versions = () =>
      effect.current!.getObjectsByProperty('isMesh', true).map((mesh) => Object(mesh).material.version)
    const before = [counts(), versions()]
    vi.spyOn(gl, 'drawElementsInstanced').mockImplementation(() => {})
    effect.current!.spawn({ color: 'cyan', scale: 2 })
    view.run(0.1, 10)
    effect.current!.play()
    view.run(1.5, 10)
    expect.soft([counts(), versions()], name).toEqual(before)
  }
  expect(Math.min(...counts())).toBeGreaterThan(0)
})
