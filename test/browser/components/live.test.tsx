import { Activity, Profiler, Suspense, use } from 'react'
import {
  createParticleStore,
  Effect,
  Emitter,
  ParticleConfigError,
  ParticleField,
  particleStore,
  ParticleStoreProvider,
} from 'r3f-particle-kit'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'
import { covered, dot, handleRef, resetStoreAfterEach } from './support.js'

resetStoreAfterEach()
const ids = (ref) => ref.current.snapshot().map(({ id }) => id)

test.each([
  { forces: [{ type: 'drag' }] },
  { forces: [{ type: 'spring' }] },
  { colliders: [{ type: 'plane', position: [0, -50, 0] }] },
  { capacity: 500 },
  { space: 'local' },
  { seed: 9, timestep: 0.01, rate: 1, shape: { type: 'box' } },
  { texture: { sprite: 'spark' }, blending: 'additive', sort: 'depth' },
  { trail: {} },
])('changing %j keeps every particle where it is', async (change) => {
  const ref = handleRef()
  const emitter = (props) => (
    <Emitter
      ref={ref}
      position={[1, 2, 0]}
      rotation-z={1}
      scale={2}
      forces={[{ type: 'gravity' }]}
      {...props}
    />
  )
  const scene = await mount(emitter({}))
  scene.run(1)
  const state = () =>
    ref.current.snapshot().flatMap(({ id, position, velocity }) => [id, ...position, ...velocity])
  const before = state().map((value) => expect.closeTo(value, 4))
  for (const props of [change, {}]) {
    await scene.update(emitter(props))
    scene.run(0)
    expect(state()).toEqual(before)
  }
})

test('a new rate takes over from where the old one was', async () => {
  const ref = handleRef()
  const scene = await mount(<Emitter ref={ref} rate={1} lifetime={99} />)
  scene.run(1.5)
  await scene.update(<Emitter ref={ref} rate={10} lifetime={99} />)
  scene.run(0.2)
  expect(ref.current.snapshot().map(({ age }) => +age.toFixed(3))).toEqual([0.7, 0.15, 0.05])
})

test('a standing population takes a new size, colour and count at once, even when paused', async () => {
  const ref = handleRef()
  const scene = await mount(<ParticleField ref={ref} {...dot} count={3} color="red" />)
  expect(scene.run().centre).toEqual([255, 0, 0, 255])
  await scene.update(<ParticleField ref={ref} {...dot} count={2} color="blue" size={2} paused />)
  const picture = scene.run()
  expect([picture.centre, picture.find(covered).width, ids(ref)]).toEqual([[0, 0, 255, 255], 32, [0, 1]])
  await scene.update(<ParticleField ref={ref} {...dot} count={4} paused />)
  scene.run()
  expect(ids(ref)).toEqual([0, 1, 3, 4])
})

test('a new shape gives new homes: a morph', async () => {
  const ref = handleRef()
  const field = (shape) => (
    <ParticleField
      ref={ref}
      count={50}
      shape={shape}
      forces={[{ type: 'spring', stiffness: 100, damping: 20 }]}
    />
  )
  const scene = await mount(field({ type: 'points', positions: [0, 0, 0] }))
  scene.run()
  await scene.update(field({ type: 'sphere', radius: 2, surface: true }))
  const radii = () => ref.current.snapshot().map(({ position }) => Math.hypot(...position))
  scene.run(0.1)
  expect(radii()).toEqual(Array(50).fill(expect.closeTo(2 * (1 - 2 / Math.E), 1)))
  scene.run(2)
  expect(radii()).toEqual(Array(50).fill(expect.closeTo(2, 3)))
})

test('tuning reaches all of that name on the next frame with no React render, and reset undoes it', async () => {
  const [a, b, onRender] = [handleRef(), handleRef(), vi.fn()]
  const scene = await mount(
    <Profiler id="all" onRender={onRender}>
      <Emitter ref={a} name="dot" {...dot} color="red" />
      <ParticleField ref={b} name="dot" position-x={99}>
        <Emitter count={2} />
      </ParticleField>
    </Profiler>,
  )
  scene.run()
  onRender.mockClear()
  particleStore.getState().tune('dot', { color: 'lime', count: 5 })
  expect(scene.run().centre).toEqual([0, 255, 0, 255])
  expect([a.current.alive, b.current.alive]).toEqual([5, 5])
  particleStore.getState().reset('dot')
  a.current.emit(0)
  expect(scene.run().centre).toEqual([255, 0, 0, 255])
  expect(onRender).not.toHaveBeenCalled()
})

test("the store's timeScale, paused and quality govern every field", async () => {
  const ref = handleRef()
  const scene = await mount(<Emitter ref={ref} rate={10} count={40} lifetime={Infinity} />)
  const aliveAfter = (change) => (particleStore.setState(change), scene.run(1), ref.current.alive)
  expect(
    [{ timeScale: 2 }, { paused: true }, { paused: false, timeScale: 1, quality: 0.5 }].map(aliveAfter),
  ).toEqual([60, 60, 45])
})

test('a provider keeps its tuning apart', async () => {
  const [inside, outside, store] = [handleRef(), handleRef(), createParticleStore()]
  const emitter = (ref) => <Emitter ref={ref} name="same" count={1} />
  const scene = await mount(
    <>
      {emitter(outside)}
      <ParticleStoreProvider store={store}>{emitter(inside)}</ParticleStoreProvider>
    </>,
  )
  store.getState().tune('same', { count: 3 })
  scene.run()
  expect([inside.current.alive, outside.current.alive]).toEqual([3, 1])
})

test('a bad prop is reported once, and the last good config plays on', async () => {
  const [ref, onError] = [handleRef(), vi.fn()]
  const emitter = (props) => <Emitter ref={ref} onError={onError} lifetime={99} {...props} />
  const scene = await mount(emitter({ rate: 10 }), { strict: true })
  for (const props of [{ rate: -1 }, { rate: -1 }, { raet: 5 }]) {
    await scene.update(emitter(props))
    scene.run(1)
  }
  ref.current.emit(NaN)
  expect(ref.current.alive).toBe(30)
  expect(onError.mock.calls.map(([error]) => error.path)).toEqual(['rate', 'raet', 'count'])
  expect(onError.mock.calls[0][0]).toBeInstanceOf(ParticleConfigError)
})

test('with no onError, a bad first config goes to the console and nothing is drawn', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {})
  expect((await mount(<Emitter {...dot} capacity={6e6} />, { strict: true })).run(0.2).find().count).toBe(0)
  expect(error).toHaveBeenCalledOnce()
})

test('tune refuses a value that disagrees with the mounted props', async () => {
  await mount(<Emitter name="light" mass={0.001} />)
  expect(() =>
    particleStore.getState().tune('light', { forces: [{ type: 'spring', stiffness: 1e4 }] }),
  ).toThrow('too stiff')
})

test('Suspense hides the particles and loses none', async () => {
  const ref = handleRef()
  const { promise, resolve } = Promise.withResolvers()
  const Wait = ({ on }) => (on && use(on), null)
  const tree = (on) => (
    <Suspense fallback={null}>
      <ParticleField {...dot}>
        <Emitter ref={ref} bursts={[{ count: 2 }]} />
      </ParticleField>
      <Wait on={on} />
    </Suspense>
  )
  const scene = await mount(tree(null), { strict: true })
  scene.run()
  await scene.update(tree(promise))
  expect(scene.run().find().count).toBe(0)
  resolve(null)
  await scene.update(tree(promise))
  expect([scene.run().find(covered).width, ids(ref)]).toEqual([16, [0, 1, 2]])
})

test('cleaning up and running every effect again in mid-life, as a hot reload does, loses and leaks nothing', async () => {
  const ref = handleRef()
  const tree = (mode) => (
    <Activity mode={mode}>
      <ParticleField ref={ref} name="kept" softness={0}>
        <Emitter count={3} size={1} />
      </ParticleField>
    </Activity>
  )
  const scene = await mount(tree('visible'))
  const state = () => [
    scene.run().find(covered).width,
    ids(ref),
    { ...scene.state.gl.info.memory },
    particleStore.getState().targets.length,
  ]
  const before = state()
  await scene.update(tree('hidden'))
  expect(particleStore.getState().targets).toEqual([])
  await scene.update(tree('visible'))
  expect(state()).toEqual(before)
  expect(before.slice(0, 2)).toEqual([16, [0, 1, 2]])
})

test("an effect's layers are tuned as effect/layer, and keep their particles when another is added", async () => {
  const [ref, onComplete] = [handleRef(), vi.fn()]
  const effect = (...layers) => (
    <Effect ref={ref} name="fx" onComplete={onComplete} effect={{ version: 1, layers }} />
  )
  const shell = {
    name: 'shell',
    bursts: [{ count: 1 }],
    lifetime: 0.5,
    subEmitters: [{ on: 'death', field: 'sparks', count: 5 }],
  }
  const scene = await mount(
    <>
      <ParticleField name="sparks" />
      {effect(shell)}
    </>,
    { strict: true },
  )
  scene.run(0.25)
  await scene.update(
    <>
      <ParticleField name="sparks" />
      {effect({ name: 'sparks', rate: 0 }, shell)}
    </>,
  )
  particleStore.getState().tune('fx/sparks', { lifetime: 1 })
  scene.run(0.5)
  expect(ref.current.snapshot().map(({ age, lifetime }) => [+age.toFixed(3), lifetime])).toEqual(
    Array(5).fill([0.25, 1]),
  )
  expect(onComplete).not.toHaveBeenCalled()
  scene.run(2)
  expect(onComplete).toHaveBeenCalledOnce()
})

test('a low quality thins a count but keeps a lone particle, and a quality of 0 leaves none', async () => {
  const [halo, flash, crowd] = [handleRef(), handleRef(), handleRef()]
  particleStore.getState().setQuality(0.1)
  const scene = await mount(
    <>
      <Emitter ref={halo} count={1} />
      <Emitter ref={flash} bursts={[{ count: 1 }]} />
      <Emitter ref={crowd} count={50} />
    </>,
  )
  scene.run()
  expect([halo, flash, crowd].map((ref) => ref.current.alive)).toEqual([1, 1, 5])
  particleStore.getState().setQuality(0)
  scene.run()
  expect(halo.current.alive).toBe(0)
})

test('a dashed prop that reaches into the config is refused by name', async () => {
  const onError = vi.fn()
  await mount(<Emitter shape-radius={2} position-x={1} onError={onError} />)
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
    expect.stringContaining('shape-radius'),
  ])
})
