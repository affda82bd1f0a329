import { createRef } from 'react'
import * as webgl from 'r3f-particle-kit'
import * as webgpu from 'r3f-particle-kit/webgpu'
import { BoxGeometry, Euler, Quaternion } from 'three'
import { expect, test, vi } from 'vitest'
import { BLUE, GREEN, quarters, RED } from '../browser/look/fixtures.js'
import { mount } from '../browser/support/mount.js'
import { mountGpu } from './support/mount.js'
import { mismatch } from './support/side-by-side.js'

const renderers = [
  ['WebGLRenderer', webgl, mount],
  ['WebGPURenderer', webgpu, mountGpu],
] as const

const spray = {
  bursts: [{ count: 8 }],
  speed: [0.5, 1.5],
  size: 0.3,
  softness: 0,
  forces: [{ type: 'gravity', acceleration: [0, -2, 0] }],
}
const placed = {
  position: [0.5, 0.3, 0],
  quaternion: new Quaternion().setFromEuler(new Euler(0.7, 0.2, 1)),
  scale: 1.5,
  seed: 4,
  color: 'red',
}

test.each(renderers)(
  'on a %s, a play is drawn as a lone effect in its place',
  async (_name, { Effect }, open) => {
    const view = await open(null)
    const backdrop = view.run(0)
    const layers = [
      { space: 'world' },
      { space: 'local', facing: 'flat', position: [0, 0.2, 0] },
      { space: 'local', geometry: new BoxGeometry(), lit: false, sort: 'depth' },
      { space: 'local', trail: { length: 0.3, texture: quarters, tile: 0.3 } },
      { space: 'local', ribbon: { facing: 'flat' } },
    ]
    for (const [key, layer] of layers.entries()) {
      const effect = { version: 1, layers: [{ name: 'a', ...spray, ...layer }] }
      await view.update(<Effect key={key} effect={effect} {...placed} />)
      const lone = view.run(0.5, 30)
      const ref = createRef<webgl.EffectRef>()
      // Far off screen, where only the play's bounds keep it from being culled.
      await view.update(
        <Effect key={-1 - key} ref={ref} effect={effect} autoPlay={false} position={[40, 0, 0]} />,
      )
      view.run(0.1, 30)
      ref.current!.spawn(placed)
      expect.soft(mismatch(lone, view.run(0.5, 30), backdrop), JSON.stringify(layer)).toBeLessThan(0.04)
    }
  },
)

test.each(renderers)(
  'on a %s, a shader reads `data`, and `frame` picks a cell',
  async (name, { Emitter }, open) => {
    const ref = createRef<webgl.EmitterRef>()
    const extension =
      name === 'WebGLRenderer'
        ? { shader: { vertex: 'particle.color = particle.data;' } }
        : { nodes: { vertex: ({ color, data }) => void color.assign(data) } }
    const view = await open(<Emitter ref={ref} rate={0} speed={0} size={1} softness={0} {...extension} />)
    view.run()
    ref.current!.emit(1, { data: [0, 1, 1, 1] })
    expect(view.run().at(32, 32)).toEqual([0, 255, 255, 255])

    await view.update(
      <Emitter
        key="sheet"
        ref={ref}
        rate={0}
        speed={0}
        size={1}
        texture={quarters}
        flipbook={{ columns: 2, rows: 2 }}
      />,
    )
    view.run()
    ref.current!.emit(1, { position: [-1, 0, 0] })
    ref.current!.emit(1, { position: [1, 0, 0], frame: 1 })
    const colors = (picture) => [picture.at(16, 32), picture.at(48, 32)]
    expect([colors(view.run(0.1)), colors(view.run(1))]).toEqual([
      [RED, GREEN],
      [BLUE, GREEN],
    ])
  },
)

test('plays run on the GPU, and `kill` moves the field to the CPU with one warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const ours = () => warn.mock.calls.filter(([message]) => String(message).includes('r3f-particle-kit'))
  const ref = createRef<webgl.EmitterRef>()
  const view = await mountGpu(
    <webgpu.Emitter
      ref={ref}
      simulate="gpu"
      autoPlay={false}
      bursts={[{ count: 2 }]}
      speed={0}
      lifetime={1}
    />,
  )
  view.run()
  const plays = [1, 2].map((x) => ref.current!.spawn({ position: [x, 0, 0] }))
  view.run(0.1)
  const xs = async () => (await ref.current!.snapshotAsync()).map(({ position }) => position[0])
  expect([await xs(), ours()]).toEqual([[1, 1, 2, 2], []])
  ref.current!.kill(1)
  await expect.poll(xs).toEqual([1, 2, 2])
  view.run(1)
  expect([plays.map(({ done }) => done), ours().length]).toEqual([[true, true], 1])
})
