import { Activity, useLayoutEffect } from 'react'
import { Effect, Emitter, ParticleField, particleStore } from 'r3f-particle-kit'
import { serializeEffect } from 'r3f-particle-kit/core'
import { Box3, Object3D, Raycaster, Vector3, type PointLight } from 'three'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'
import { dot, handleRef, ours, resetStoreAfterEach, warnings } from './support.js'

resetStoreAfterEach()

const pop = { bursts: [{ count: 1 }], speed: 0, size: 1, softness: 0, lifetime: 1 }
const two = {
  version: 1,
  layers: [
    { name: 'smoke', ...pop, color: 'blue', keepColor: true, position: [-1, 0, 0] },
    { name: 'flash', ...pop, color: 'lime' },
  ],
} as const
const [RED, BLUE, NONE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
]
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 4))

test('any number of plays take one draw call a layer, and `keepColor` keeps a layer from their colour', async () => {
  const ref = handleRef()
  const view = await mount(<Effect ref={ref} effect={two} autoPlay={false} />, { strict: true })
  expect(view.run().at(32, 32)).toEqual(NONE)
  const programs = view.state.gl.info.programs!.length
  for (let i = 0; i < 50; i++) ref.current.spawn({ position: [0.5, 1, 0], color: 'red' })
  const picture = view.run()
  expect([picture.at(24, 16), picture.at(40, 16)]).toEqual([BLUE, RED])
  expect([ref.current.alive, view.state.gl.info.render.calls]).toEqual([100, 2])
  expect(view.state.gl.info.programs!.length).toBe(programs)
})

test('`keepColor` holds against the prop, `set` and tuning, but not against the layer’s own', async () => {
  const ref = handleRef()
  const view = await mount(<Effect ref={ref} name="e" effect={two} color="red" />)
  const replayed = () => (ref.current.restart(), view.run())
  const colors = (picture) => [picture.at(16, 32), picture.at(32, 32)]
  expect(colors(replayed())).toEqual([BLUE, RED])
  ref.current.set({ color: 'white' })
  expect(colors(replayed())).toEqual([BLUE, [255, 255, 255, 255]])
  particleStore.getState().tune('e', { color: 'blue' })
  ref.current.layer('smoke').set({ color: 'red' })
  expect(colors(replayed())).toEqual([RED, BLUE])
})

test('a spawn before the first frame is not lost, through a ref or through a store with nothing mounted', async () => {
  const warn = warnings()
  const position = new Vector3(1, 0, 0)
  const early = particleStore.getState().spawn('boom', { position })
  position.x = 9
  const ref = handleRef()
  function Game() {
    useLayoutEffect(() => void ref.current.spawn({ position: [-1, 0, 0] }), [])
    return <Emitter ref={ref} name="boom" {...pop} autoPlay={false} />
  }
  const view = await mount(<Game />)
  view.run()
  expect(ref.current.snapshot().map((each) => each.position[0])).toEqual([1, -1])
  view.run(1.1)
  expect([early.done, ours(warn)]).toEqual([true, []])
  particleStore.getState().emit('bom', 1)
  expect(ours(warn)).toEqual([expect.stringMatching(/"bom".*"boom"/)])
})

test('a spawn while a file loads starts once it has, and the file’s `base` resolves its URLs', async () => {
  let arrive
  const text = serializeEffect({
    version: 1,
    base: '../art',
    layers: [{ name: 'a', ...pop, texture: 'a.png' }],
  })
  const response = Object.defineProperty(new Response(text), 'url', {
    value: `${location.origin}/fx/big/a.json`,
  })
  const fetched = vi
    .spyOn(window, 'fetch')
    .mockImplementationOnce(() => new Promise((resolve) => (arrive = resolve)))
  const ref = handleRef()
  const view = await mount(
    <Effect ref={ref} name="e" src="/fx/big/a.json" autoPlay={false} onError={() => {}} />,
  )
  view.run(0.5)
  ref.current.spawn()
  particleStore.getState().spawn('e')
  ref.current.layer('a').set({ lifetime: 7 })
  view.run(0.5)
  arrive(response)
  await expect.poll(() => (view.run(), ref.current.alive)).toBe(2)
  expect(ref.current.snapshot().map(({ lifetime }) => lifetime)).toEqual([7, 7])
  const layer = particleStore.getState().targets.find(({ name }) => name === 'e/a')!
  expect(layer.written().preset.texture).toBe(`${location.origin}/fx/art/a.png`)
  fetched.mockRestore()
})

test('a bad option is reported and starts nothing', async () => {
  const [ref, onError] = [handleRef(), vi.fn()]
  const view = await mount(<Emitter ref={ref} {...pop} autoPlay={false} onError={onError} />)
  expect(ref.current.spawn({ scale: NaN }).done).toBe(true)
  ref.current.set({ size: -1 })
  view.run()
  expect([ref.current.alive, onError.mock.calls.map(([error]) => error.path)]).toEqual([0, ['scale', 'size']])
})

test('an emitter of a shared field spawns its own timeline, and hears of those particles', async () => {
  const [ref, onDeath] = [handleRef(), vi.fn(({ data }) => [...data])]
  const view = await mount(
    <ParticleField lifetime={0.1}>
      <Emitter ref={ref} autoPlay={false} bursts={[{ count: 2 }]} data={[1, 2]} onDeath={onDeath} />
    </ParticleField>,
  )
  ref.current.spawn()
  ref.current.emit(1, { data: [0, 0, 0, 4] })
  view.run(0.2)
  expect(onDeath.mock.results.map(({ value }) => value)).toEqual([
    [0, 0, 0, 4],
    [1, 2, 0, 0],
    [1, 2, 0, 0],
  ])
})

test.each([
  { trail: { length: 0.4 } },
  { trail: { length: 0.4, space: 'world', outlive: true }, lifetime: 0.4 },
  { ribbon: { facing: 'fixed', space: 'world' }, bursts: [], rate: 25 },
] as const)('in a local layer, a play that follows has the strips of a moving emitter: %j', async (strip) => {
  const [ref, rocket] = [handleRef(), new Object3D()]
  const props = { ...pop, size: 0.3, velocity: [0, 1, 0], space: 'local', seed: 1, ...strip } as const
  const view = await mount(<Emitter ref={ref} {...props} scale={2} />)
  const fly = (object: Object3D) => {
    view.run(0)
    for (let frame = 1; frame <= 10; frame++) {
      object.position.x = -0.15 * frame
      object.rotation.z = -0.1 * frame
      view.run(0.05, 20)
    }
    return view.run(0)
  }
  const lone = fly(ref.current)
  await view.update(<Emitter key="plays" ref={ref} {...props} autoPlay={false} position={[40, 0, 0]} />)
  ref.current.spawn({ follow: rocket, scale: 2, seed: 1 })
  expect(lone.find().count).toBeGreaterThan(30)
  expect(fly(rocket).distanceTo(lone)).toBeLessThan(0.05)
})

test('the plays of a shared field’s emitter wait while it is hidden or paused, and stop when it unmounts', async () => {
  const [field, ref] = [handleRef(), handleRef()]
  const scene = (visible?: boolean) => (
    <ParticleField ref={field} {...pop} bursts={[]} lifetime={3}>
      {visible !== undefined && <Emitter ref={ref} autoPlay={false} rate={10} visible={visible} />}
    </ParticleField>
  )
  const view = await mount(scene(true))
  const aliveAfter = (seconds: number) => (view.run(seconds), field.current.alive)
  const play = ref.current.spawn()
  expect(aliveAfter(0.55)).toBe(5)
  await view.update(scene(false))
  expect(aliveAfter(0.5)).toBe(5)
  await view.update(scene(true))
  expect(aliveAfter(0.5)).toBe(10)
  ref.current.pause()
  expect(aliveAfter(0.5)).toBe(10)
  await view.update(scene())
  expect([aliveAfter(3), play.done]).toEqual([0, true])
})

test.each([false, true])('unmounting ends the plays, with the object given to a bone: %s', async (moved) => {
  const ref = handleRef()
  const view = await mount(<Emitter ref={ref} autoPlay={false} />)
  if (moved) new Object3D().add(ref.current)
  const play = ref.current.spawn()
  view.run()
  await view.update(null)
  await expect.poll(() => play.done).toBe(true)
})

test('a play that can never run is done: its file has failed, or its effect has unmounted', async () => {
  const [failing, loading] = [handleRef(), handleRef()]
  let fail!: (error: Error) => void
  vi.spyOn(globalThis, 'fetch').mockImplementation(
    (url) => new Promise((_, reject) => url === '/failing.json' && (fail = reject)),
  )
  const view = await mount(
    <>
      <Effect ref={failing} src="/failing.json" onError={() => {}} />
      <Effect ref={loading} src="/loading.json" />
    </>,
  )
  const handles = [failing.current, loading.current]
  const plays = handles.map((handle) => handle.spawn())
  fail(new Error('offline'))
  await expect.poll(() => plays.map(({ done }) => done)).toEqual([true, false])
  expect(handles[0].spawn().done).toBe(true)
  await view.update(null)
  await expect.poll(() => plays[1].done).toBe(true)
  expect(handles[1].spawn().done).toBe(true)
})

test('a play waits while Activity hides it, and outlasts a layer that is removed or restarted', async () => {
  const [ref, onComplete] = [handleRef(), vi.fn()]
  const three = [...two.layers, { name: 'spark', ...pop }]
  const scene = (mode: 'visible' | 'hidden', layers = three) => (
    <Activity mode={mode}>
      <Effect ref={ref} effect={{ version: 1, layers }} space="local" autoPlay={false} />
    </Activity>
  )
  const view = await mount(scene('visible'), { strict: true })
  const play = ref.current.spawn({ position: [1, 1, 0], onComplete })
  view.run(0.2)
  await view.update(scene('hidden'))
  await view.update(scene('visible', three.slice(1)))
  ref.current.layer('flash').restart()
  view.run(0.2)
  expect(ref.current.layer('spark').snapshot()).toMatchObject([{ position: near(1, 1, 0) }])
  expect([play.done, onComplete.mock.calls.length]).toEqual([false, 0])
  view.run(1)
  expect([play.done, onComplete.mock.calls.length]).toEqual([true, 1])

  const last = ref.current.spawn()
  await view.update(scene('hidden', three.slice(1)))
  await view.update(null)
  await expect.poll(() => last.done).toBe(true)
})

test.each([1, -1])('a local play at z = %i is ordered against glass by its own place', async (z) => {
  const ref = handleRef()
  const view = await mount(
    <>
      <mesh>
        <planeGeometry />
        <meshBasicMaterial color="blue" transparent depthWrite={false} />
      </mesh>
      <Emitter ref={ref} {...pop} color="red" space="local" autoPlay={false} position-z={-z} />
    </>,
  )
  ref.current.spawn({ position: [0, 0, z] })
  expect(view.run().centre).toEqual(z > 0 ? RED : BLUE)
})

test('rays, lights and boxes go by what is drawn of a local play', async () => {
  const ref = handleRef()
  const view = await mount(
    <Emitter
      ref={ref}
      {...pop}
      autoPlay={false}
      space="local"
      velocity={[0, 0, 1]}
      size={0.5}
      sizeAxes={[2, 2, 9]}
      sizeAxesOverLife={[[1.5], [1.5], null]}
      bySpeed={{ range: [0, 2], size: [0, 1], opacity: [0.6, 1], color: ['red'] }}
      light={{ max: 1 }}
      pickable
    />,
  )
  ref.current.spawn({ scale: 4 })
  // 0.5 × 2 × 1.5 × 0.5 × 4 is 3 units.
  expect(view.run().find(([, , , alpha]) => alpha > 100).width).toBe(48)
  const hits = (x) =>
    new Raycaster(new Vector3(x, 0, 5), new Vector3(0, 0, -1)).intersectObject(ref.current).length
  expect([hits(1.49), hits(1.51)]).toEqual([1, 0])
  const { scene } = view.state
  const light = scene.getObjectByProperty('isPointLight', true) as PointLight
  expect([light.intensity, ...light.color]).toEqual(near(0.8, 1, 0, 0))
  ref.current.layers.enable(5)
  expect(light.layers.isEnabled(5)).toBe(true)
  expect(scene.clone().getObjectByProperty('isPointLight', true)).toBeUndefined()

  const width = () => new Box3().setFromObject(ref.current).getSize(new Vector3()).x
  const large = width()
  ref.current.restart()
  ref.current.clearParticles()
  ref.current.spawn({ scale: 1 })
  view.run()
  expect(large / width()).toBeCloseTo(4)
})

test('under `frameloop="demand"` a play asks for frames until it is over', async () => {
  const ref = handleRef()
  await mount(<Emitter ref={ref} {...pop} lifetime={0.1} delay={0.05} autoPlay={false} />, {
    frameloop: 'demand',
  })
  await new Promise((resolve) => setTimeout(resolve, 200))
  await new Promise((onComplete) => ref.current.spawn({ onComplete }))
  expect(ref.current.alive).toBe(0)
})

test('`follow` takes the point under a DOM element: as a prop, for a play and for a force', async () => {
  const [emitter, played, pulled] = [handleRef(), handleRef(), handleRef()]
  const element = document.body.appendChild(document.createElement('div'))
  const spring = {
    type: 'spring',
    stiffness: 400,
    damping: 40,
    position: [0, 0, 0],
    follow: element,
  } as const
  const view = await mount(
    <group position={[5, 0, 0]}>
      <Emitter ref={emitter} {...dot} space="local" position={[0, 0, -3]} follow={element} />
      <Emitter ref={played} {...pop} autoPlay={false} lifetime={9} />
      <Emitter ref={pulled} {...dot} forces={[spring]} />
    </group>,
  )
  const { left, top } = view.state.gl.domElement.getBoundingClientRect()
  element.style.cssText = `position: fixed; left: ${left + 43}px; top: ${top + 3}px; width: 10px; height: 10px`
  played.current.spawn({ follow: { current: element } })
  view.run(1)
  expect([emitter, played, pulled].map((ref) => ref.current.snapshot()[0].position)).toEqual([
    near(1, 1.5, -3),
    near(1, 1.5, 0),
    near(1, 1.5, 0),
  ])
  element.remove()
})

test.each([true, false])(
  'a click finds a `pickable` particle, and `kill` takes it off the screen, with closedForm %s',
  async (closedForm) => {
    const ref = handleRef()
    const onClick = vi.fn((event) => ref.current.kill(event.instanceId))
    const view = await mount(
      <>
        <Emitter
          ref={ref}
          {...pop}
          bursts={[]}
          lifetime={9}
          color="red"
          pickable
          {...{ closedForm, onClick }}
        />
      </>,
    )
    for (const x of [-1, 0, 1]) ref.current.emit(1, { position: [x, 0, 0] })
    expect(view.run().at(32, 32)).toEqual(RED)
    const canvas = view.state.gl.domElement
    const { left, top } = canvas.getBoundingClientRect()
    const at = { bubbles: true, clientX: left + 34, clientY: top + 32 }
    for (const type of ['pointerdown', 'pointerup', 'click']) canvas.dispatchEvent(new PointerEvent(type, at))
    expect(onClick.mock.calls.map(([event]) => event.instanceId)).toEqual([1])
    expect([16, 32, 48].map((x) => view.run().at(x, 32))).toEqual([RED, NONE, RED])
    const hits = (y) =>
      new Raycaster(new Vector3(1, y, 5), new Vector3(0, 0, -1)).intersectObject(ref.current)
    expect([hits(0).map(({ distance }) => distance), hits(0.51)]).toEqual([[4.5], []])
  },
)
