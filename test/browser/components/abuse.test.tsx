import fc from 'fast-check'
import { Emitter, ParticleField, particleStore } from 'r3f-particle-kit'
import { expect, test, vi } from 'vitest'
import { anyConfig } from '../../support/arbitrary-config.js'
import { mount } from '../support/mount.js'
import { dot, handleRef, resetStoreAfterEach, warnings } from './support.js'

resetStoreAfterEach()

test('1,000 mounts and unmounts leave one program for each look, and no geometry, texture, frame callback or store entry', async () => {
  const scene = await mount(null, { strict: true, width: 16, height: 16 })
  const held = () => {
    scene.run()
    const { gl, internal } = scene.state
    return [{ ...gl.info.memory }, internal.subscribers.length, particleStore.getState().targets.length]
  }
  const before = held()
  for (let round = 0; round < 10; round++) {
    const looks = [
      {},
      { texture: { sprite: 'spark' } },
      { trail: {}, sizeOverLife: [1, 0] },
      { sort: 'depth' },
    ] as const
    const pair = (i) => (
      <group key={`${round} ${i}`}>
        <Emitter name={`lone ${i}`} bursts={[{ count: 1 }]} {...looks[i % 4]} />
        <Emitter name={`feeder ${i}`} field={`lone ${i}`} count={1} lifetime={2} />
      </group>
    )
    await scene.update(Array.from({ length: 50 }, (_, i) => pair(i)))
    expect(held()).not.toEqual(before)
  }
  await scene.update(null)
  expect(held()).toEqual(before)
  // The trail has one of its own.
  expect(scene.state.gl.info.programs).toHaveLength(5)
})

test('two canvases do not disturb each other', async () => {
  const [a, b] = [handleRef(), handleRef()]
  const tree = (ref, color) => (
    <>
      <ParticleField ref={ref} name="pool" texture={{ sprite: 'spark' }} size={4} color={color} />
      <Emitter field="pool" count={1} />
    </>
  )
  const first = await mount(tree(a, 'red'))
  const second = await mount(tree(b, 'blue'))
  first.run(1)
  const picture = second.run(0.5)
  expect([a, b].map((ref) => ref.current.snapshot().map(({ age }) => +age.toFixed(3)))).toEqual([[1], [0.5]])
  await first.update(null)
  expect(picture.centre[2]).toBeGreaterThan(100)
  expect(second.run().distanceTo(picture)).toBe(0)
})

test('callbacks that throw are reported once each, and the pool stays sound', async () => {
  const [ref, onError] = [handleRef(), vi.fn()]
  const fail = (message) => () => {
    throw new Error(message)
  }
  const scene = await mount(
    <Emitter
      ref={ref}
      {...dot}
      count={20}
      lifetime={0.1}
      onError={onError}
      onDeath={fail('death')}
      forces={[{ type: 'custom', apply: fail('force') }]}
    />,
  )
  expect([scene.run(1).centre, ref.current.alive]).toEqual([[255, 255, 255, 255], 20])
  expect(onError.mock.calls.map(([error]) => error.message).sort()).toEqual(['death', 'force'])
})

test('random props, handle calls and tuning on a live field give no exception and no NaN', async () => {
  warnings()
  const look = fc.record(
    {
      sort: fc.constantFrom('depth', 'age'),
      trail: fc.record({ segments: fc.integer({ min: 1, max: 3 }) }),
      capacity: fc.nat(200),
    },
    { requiredKeys: ['capacity'] },
  )
  const config = fc.tuple(anyConfig, look).map(([motion, more]) => ({ ...motion, ...more }))
  const method = fc.constantFrom('play', 'pause', 'stop', 'clearParticles', 'restart', 'seek', 'emit')
  const action = fc.oneof(
    fc.record({ field: config }),
    fc.record({ emitter: fc.option(config) }),
    fc.record({ tune: fc.option(config) }),
    fc.record({ method, on: fc.nat(1), argument: fc.nat(3) }),
    fc.record({ move: fc.integer({ min: -9, max: 9 }), on: fc.nat(1) }),
    fc.record({ quality: fc.constantFrom(0, 0.5, 1, 2) }),
  )
  const refs = [handleRef(), handleRef()]
  const errors = []
  const onError = (error) => errors.push(error)
  const props = { field: { capacity: 50 }, emitter: {} }
  const tree = () => (
    <ParticleField ref={refs[0]} name="all" onError={onError} {...props.field}>
      {props.emitter && <Emitter ref={refs[1]} onError={onError} {...props.emitter} />}
    </ParticleField>
  )
  const scene = await mount(tree(), { width: 16, height: 16 })
  const { tune, reset, setQuality } = particleStore.getState()
  for (const next of fc.sample(action, { seed: 1, numRuns: 400 }) as never[] as Record<string, never>[]) {
    if ('field' in next || 'emitter' in next) await scene.update((Object.assign(props, next), tree()))
    if ('tune' in next) (next.tune ? tune : reset)('all', next.tune)
    if ('method' in next) refs[next.on].current?.[next.method](next.argument)
    if ('move' in next) refs[next.on].current?.position.setX(next.move)
    if ('quality' in next) setQuality(next.quality)
    scene.run(0.05)
    const particles = refs[0].current.snapshot()
    expect(errors).toEqual([])
    expect(particles).toHaveLength(refs[0].current.alive)
    expect(
      particles
        .flatMap(({ position, velocity, age }) => [...position, ...velocity, age])
        .every(Number.isFinite),
    ).toBe(true)
  }
})
