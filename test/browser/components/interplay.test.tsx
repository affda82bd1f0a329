import { Effect, Emitter, ParticleField } from 'r3f-particle-kit'
import { createRef, useLayoutEffect } from 'react'
import { BoxGeometry, Group, Mesh } from 'three'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'
import { handleRef, ours, warnings } from './support.js'

const places = (ref) => ref.current.snapshot().map(({ position }) => position)

test('what is emitted before the first frame is not aged by prewarm', async () => {
  const ref = handleRef()
  const scene = await mount(<ParticleField ref={ref} prewarm={5} lifetime={1} />)
  ref.current.emit(3)
  scene.run(0.5)
  expect(ref.current.snapshot().map(({ age }) => +age.toFixed(3))).toEqual([0.5, 0.5, 0.5])
})

test('a handle that is called from a callback ref or a layout effect acts with the props', async () => {
  const refs = [handleRef(), handleRef(), handleRef(), handleRef()]
  const fire = (i) => (object) => void (refs[i].current = object)?.emit(1)
  function Child() {
    useLayoutEffect(() => void refs[3].current.emit(1), [])
    return <Emitter ref={refs[3]} />
  }
  const config = { rate: 0, lifetime: 7 }
  const scene = await mount(
    <>
      <Emitter ref={fire(0)} {...config} />
      <ParticleField ref={fire(1)} {...config} />
      <Effect ref={fire(2)} preset={config} />
      <ParticleField {...config}>
        <Child />
      </ParticleField>
    </>,
  )
  scene.run()
  expect(refs.map((ref) => ref.current.snapshot().map(({ lifetime }) => lifetime))).toEqual(
    Array(4).fill([7]),
  )
})

test("an emitter's own prewarm wins over its field's", async () => {
  const ref = handleRef()
  const scene = await mount(
    <ParticleField ref={ref} prewarm={3} rate={10} lifetime={9}>
      <Emitter prewarm={0} />
      <Emitter prewarm={1} />
    </ParticleField>,
  )
  scene.run(0.5)
  expect(ref.current.alive).toBe(5 + 15)
})

test('an emitter that shares a field hears of its own particles, and the field of all', async () => {
  const [onDeath, onCollide, onAnyDeath] = [vi.fn(), vi.fn(), vi.fn()]
  const tree = (listener?) => (
    <ParticleField
      velocity={[0, -1, 0]}
      colliders={[{ type: 'plane', position: [0, -0.1, 0], response: 'kill' }]}
      onDeath={listener}
    >
      <Emitter bursts={[{ count: 2, cycles: 2 }]} onDeath={onDeath} />
      <Emitter bursts={[{ count: 5, cycles: 2 }]} onCollide={onCollide} />
    </ParticleField>
  )
  const scene = await mount(tree(), { strict: true })
  scene.run(0.5)
  await scene.update(tree(onAnyDeath))
  scene.run(1)
  expect([onDeath, onCollide, onAnyDeath].map((spy) => spy.mock.calls.length)).toEqual([4, 10, 7])
})

test('an emitter that shares a field and only waits for emit completes after it has played', async () => {
  const [ref, onComplete] = [handleRef(), vi.fn()]
  const scene = await mount(
    <ParticleField rate={0} lifetime={0.1}>
      <Emitter ref={ref} onComplete={onComplete} />
    </ParticleField>,
  )
  scene.run(0.1)
  expect(onComplete).not.toHaveBeenCalled()
  ref.current.emit(1)
  scene.run(0.2)
  expect(onComplete).toHaveBeenCalledTimes(1)
})

test("an emitter's mass and lifetime are held against its field's springs and curves", async () => {
  const [warn, onError] = [warnings(), vi.fn()]
  const scene = await mount(
    <ParticleField forces={[{ type: 'spring', stiffness: 1e5 }]} sizeOverLife={[1, 0]}>
      <Emitter mass={0.001} onError={onError} />
      <Emitter count={1} />
    </ParticleField>,
  )
  scene.run()
  expect(onError.mock.calls.map(([error]) => error.path)).toEqual(['forces[0].stiffness'])
  expect(ours(warn)).toEqual([expect.stringContaining('sizeOverLife is not applied')])
})

test('a local field that grows from a scale of 0 loses nothing', async () => {
  const [group, shared, dust] = [createRef<Group>(), handleRef(), handleRef()]
  const scene = await mount(
    <group ref={group} scale={0}>
      <ParticleField ref={shared} space="local">
        <Emitter count={1} position={[1, 0, 0]} />
      </ParticleField>
      <ParticleField ref={dust} space="local" count={9} shape={{ type: 'box' }} wrap="camera" />
    </group>,
  )
  dust.current.emit(1, { position: [1, 0, 0] })
  scene.run(0.1)
  group.current!.scale.setScalar(2)
  scene.run()
  expect(places(shared)).toEqual([[2, 0, 0]])
  expect(places(dust).flat().filter(Number.isFinite)).toHaveLength(30)
})

test('a mesh shape that arrives late leaves no trail from the emitter to the mesh', async () => {
  const [ref, mesh] = [handleRef(), createRef<Mesh>()]
  const scene = await mount(<Emitter ref={ref} shape={{ type: 'mesh', mesh }} rate={600} speed={0} />)
  scene.run()
  mesh.current = new Mesh(new BoxGeometry())
  new Group().add(mesh.current).position.x = 50
  scene.run()
  expect(places(ref).map(([x]) => Math.abs(x - 50) <= 0.5)).toEqual(Array(10).fill(true))
})
