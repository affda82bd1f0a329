import type { EffectRef, EmitterRef } from 'r3f-particle-kit'
import { Effect, Emitter } from 'r3f-particle-kit/webgpu'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { WHITE } from '../browser/look/fixtures.js'
import { readPicture } from '../browser/support/picture.js'
import { mountGpu } from './support/mount.js'

test('the first play after a mount compiles no kernel and no shader', async () => {
  const [effect, emitter] = [createRef<EffectRef>(), createRef<EmitterRef>()]
  const view = await mountGpu(
    <>
      <Effect ref={effect} preset="fire" autoPlay={false} />
      <Emitter
        ref={emitter}
        simulate="gpu"
        autoPlay={false}
        rate={100}
        shape={{ type: 'sphere' }}
        forces={[{ type: 'turbulence' }]}
      />
    </>,
  )
  view.run()
  const compiled = (['createShaderModule', 'createComputePipeline', 'createRenderPipeline'] as const).map(
    (name) => vi.spyOn(view.device, name),
  )
  effect.current!.spawn()
  emitter.current!.play()
  view.run(0.2)
  expect(compiled.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 0])
  expect(await emitter.current!.snapshotAsync()).toHaveLength(20)
})

test('a burst in a running loop has its sprite in its first frame', async () => {
  const view = await mountGpu(null)
  view.state.internal.active = false
  view.state.set({ frameloop: 'always' })
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  try {
    const texture = { size: 8, paint: () => [1, 1, 1, 1] as const }
    await view.update(<Emitter bursts={[{ count: 1 }]} speed={0} size={2} texture={texture} />)
    view.state.advance(0)
    expect(readPicture(view.state.gl).centre).toEqual(WHITE)
  } finally {
    vi.runAllTimers()
    vi.useRealTimers()
  }
})
