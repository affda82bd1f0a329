import { createRef } from 'react'
import { Effect, Emitter, type EmitterProps, type EmitterRef } from 'r3f-particle-kit'
import { BoxGeometry, type WebGLRenderer } from 'three'
import { expect, test, vi } from 'vitest'
import { Dot, easel, quarters } from './fixtures.js'

/** Counts the bytes that reach the GPU during `action`. The textures in question have 16 bytes a texel. */
function uploaded(renderer: WebGLRenderer, action: () => void) {
  const gl = renderer.getContext() as WebGL2RenderingContext
  const spies = (['bufferData', 'bufferSubData', 'texSubImage2D', 'texSubImage3D'] as const).map((name) =>
    vi.spyOn(gl, name),
  )
  action()
  const [whole, parts, rows, layers] = spies.map((spy) => spy.mock.calls as number[][])
  const sizes = [
    ...whole.map((call) => (call[1] as unknown as Float32Array).byteLength),
    ...parts.map((call) => 4 * call[4]),
    ...rows.map((call) => 16 * call[4] * call[5]),
    ...layers.map((call) => 16 * call[5] * call[6] * call[7]),
  ]
  spies.forEach((spy) => spy.mockRestore())
  return sizes.reduce((sum, size) => sum + size, 0)
}

test.each<[string, EmitterProps, number, number]>([
  ['a closed form', {}, 0, 64],
  ['stepping', { closedForm: false }, 16, 32],
  ['stretching', { closedForm: false, stretch: 0.1 }, 28, 32],
  ['sorting', { sort: 'depth' }, 16, 32],
])(
  'with %s, one draw uploads only the living and the births, and no matrices',
  async (_name, props, each, birth) => {
    const view = await easel({ width: 16, height: 16 })
    const ref = createRef<EmitterRef>()
    await view.draw(
      <Emitter ref={ref} rate={600} lifetime={0.5} size={0.02} capacity={2000} {...props} />,
      3.75,
    )
    const { gl } = view.state
    // These frames take the newest particle round the end of the ring.
    for (let frame = 0; frame < 8; frame++) {
      expect(uploaded(gl, () => view.run())).toBe(300 * each + 10 * birth)
      expect(gl.info.render).toMatchObject({ calls: 1, triangles: 600 })
    }
    expect(ref.current!.field!.instanceMatrix.array).toHaveLength(0)
    expect(gl.getContext().getError()).toBe(0)
  },
)

test('tuning numbers compiles nothing', async () => {
  const view = await easel()
  const look = (n: number) => (
    <Dot
      texture={quarters}
      intensity={n}
      stretch={n}
      anchor={[n, 0]}
      aspect={n}
      depthFade={n}
      sizeOverLife={[n, 1]}
      lifetime={9}
      flipbook={{ columns: n, fps: n }}
      trail={{ length: n, segments: n, width: n }}
    />
  )
  await view.update(look(1))
  const before = view.run()
  const link = vi.spyOn(view.state.gl.getContext(), 'linkProgram')
  await view.update(look(2))
  expect(view.run().distanceTo(before)).toBeGreaterThan(1)
  expect(link).not.toHaveBeenCalled()
})

test('fields share their program, sprite and curves, and only programs are left once the last has gone', async () => {
  const { draw, update, state } = await easel({ strict: true, shadows: 'percentage' })
  const { info } = state.gl
  const fires = (count: number) =>
    Array.from({ length: count }, (_, key) => (
      <Emitter key={key} texture={{ sprite: key % 2 ? 'spark' : 'puff' }} sizeOverLife={[1, 0]} />
    ))
  await draw(fires(20), 0.2)
  // Each has its own records and launches; the two sprites, their outlines and the curves are shared.
  expect([info.programs!.length, info.memory.textures]).toEqual([2, 2 * 20 + 5])
  await draw(
    <>
      <Emitter trail={{}} sort="depth" depthFade={1} texture={quarters} />
      <Emitter geometry={new BoxGeometry()} closedForm={false} castShadow />
    </>,
    0.2,
  )
  await update(null)
  expect([info.memory.textures, info.memory.geometries]).toEqual([0, 0])
})

test('more campfires add no program, and no texture but those that hold their own particles', async () => {
  const view = await easel({ width: 16, height: 16 })
  const gl = view.state.gl.getContext() as WebGL2RenderingContext
  const fires = (count: number) =>
    Array.from({ length: count }, (_, key) => <Effect key={key} preset="campfire" />)
  await view.update(fires(1))
  view.run()
  const [made, links] = [vi.spyOn(gl, 'texStorage2D'), vi.spyOn(gl, 'linkProgram')]
  await view.update(fires(3))
  view.run()
  // Sprites are bytes, curves are half floats, and outlines are four texels wide.
  const kinds = made.mock.calls.map(([, , format, width]) => (width === 4 ? 'outline' : format))
  expect(new Set(kinds)).toEqual(new Set([gl.RGBA32UI, gl.RGBA32F]))
  expect(links).not.toHaveBeenCalled()
})

test('a thousand sorted particles take a handful of uploads a frame', async () => {
  const view = await easel({ width: 16, height: 16 })
  await view.draw(<Emitter rate={1000} lifetime={1} size={0.01} sort="depth" />, 1.5)
  const upload = vi.spyOn(view.state.gl.getContext(), 'texSubImage2D')
  view.run()
  expect(upload.mock.calls.length).toBeLessThanOrEqual(5)
})
