import { useFrame } from '@react-three/fiber'
import { Effect, Emitter, ParticleField } from 'r3f-particle-kit'
import { Activity, createRef, Suspense, use, type ReactNode } from 'react'
import type { Group } from 'three'
import { describe, expect, test } from 'vitest'
import { edges, expectNear, white } from '../look/fixtures.js'
import { mount } from '../support/mount.js'
import { handleRef, ours, warnings } from './support.js'

const never = new Promise<null>(() => {})
const Waits = () => use(never)
const Mirror = () => useFrame(({ gl, scene, camera }) => gl.render(scene, camera))

describe('an emitter of a shared field', () => {
  const timeline = {
    rate: 10,
    bursts: [
      { time: 0, count: 5 },
      { time: 1.5, count: 100 },
    ],
    lifetime: 99,
  }
  const emitter = <Emitter {...timeline} />
  const activity = (hidden: boolean, content: ReactNode = emitter) => (
    <Activity mode={hidden ? 'hidden' : 'visible'}>{content}</Activity>
  )

  test.each<[string, (hidden: boolean) => ReactNode]>([
    ['visible', (hidden) => <Emitter {...timeline} visible={!hidden} />],
    [
      'a parent',
      (hidden) => (
        <group visible={!hidden}>
          <group>{emitter}</group>
        </group>
      ),
    ],
    [
      'a parent, before a mirror',
      (hidden) => (
        <group visible={!hidden}>
          <Mirror />
          {emitter}
        </group>
      ),
    ],
    [
      'Suspense',
      (hidden) => (
        <Suspense>
          {emitter}
          {hidden && <Waits />}
        </Suspense>
      ),
    ],
    ['Activity', activity],
  ])('gives nothing while %s hides it, and then goes on from where it was', async (_name, wrap) => {
    const field = handleRef()
    const tree = (hidden: boolean) => <ParticleField ref={field}>{wrap(hidden)}</ParticleField>
    const scene = await mount(tree(false), { strict: true })
    const alive = []
    for (const hidden of [false, true, false]) {
      await scene.update(tree(hidden))
      scene.run(1)
      alive.push(field.current.alive)
    }
    expect(alive).toEqual([15, 15, 125])
  })

  test('goes on from where it was when Activity hides it together with the field that it names', async () => {
    const field = handleRef()
    const both = (
      <>
        <Emitter {...timeline} field="pool" />
        <ParticleField name="pool" ref={field} />
      </>
    )
    const scene = await mount(activity(false, both))
    scene.run(1)
    await scene.update(activity(true, both))
    scene.run(1)
    await scene.update(activity(false, both))
    scene.run(1)
    expect(field.current.alive).toBe(125)
  })

  test('plays on unseen, as a lone one does, while its field is hidden with it', async () => {
    const field = handleRef()
    const scene = await mount(
      <group visible={false}>
        <ParticleField ref={field}>{emitter}</ParticleField>
      </group>,
    )
    scene.run(1)
    expect(field.current.alive).toBe(15)
  })

  test('takes its endless particles with it and brings the same back, and takes no emit meanwhile', async () => {
    const ref = handleRef()
    const scene = await mount(
      <ParticleField>
        <Emitter ref={ref} count={3} shape={{ type: 'box' }} />
      </ParticleField>,
    )
    const places = () => (scene.run(), ref.current.snapshot().map(({ position }) => position))
    const before = places()
    ref.current.visible = false
    ref.current.emit(1, { lifetime: 9 })
    expect(places()).toEqual([])
    ref.current.visible = true
    expect([places(), before.length]).toEqual([before, 3])
  })

  test('leaves its field if it is unmounted while Activity hides it', async () => {
    let completed = false
    const tree = (content: ReactNode) => (
      <ParticleField onComplete={() => (completed = true)}>{content}</ParticleField>
    )
    const brief = <Emitter rate={10} lifetime={0.1} />
    const scene = await mount(tree(activity(false, brief)))
    const seen = []
    for (const content of [activity(false, brief), activity(true, brief), null]) {
      await scene.update(tree(content))
      scene.run(0.5)
      seen.push(completed)
    }
    expect(seen).toEqual([false, false, true])
  })
})

test.each([
  [60, 144],
  [60, 50],
  [30, 60],
  [60, 60],
])(
  'inheritVelocity takes the speed of an emitter that %i Hz physics moves, drawn at %i Hz',
  async (physics, hz) => {
    const ref = handleRef()
    const Mover = () =>
      useFrame(({ clock }) => {
        ref.current.position.x = (6 * Math.floor(Math.min(clock.elapsedTime, 1) * physics + 1e-6)) / physics
      })
    const scene = await mount(
      <>
        <Emitter ref={ref} rate={200} lifetime={9} speed={0} inheritVelocity={1} />
        <Mover />
      </>,
    )
    scene.run(1.5, hz)
    const speeds = (from: number, to: number) =>
      ref.current
        .snapshot()
        .flatMap(({ age, velocity }) => (1.5 - age > from && 1.5 - age < to ? [velocity[0]] : []))
    expect(speeds(0.2, 1).length).toBeGreaterThan(150)
    expectNear(speeds(0.2, 1), speeds(0.2, 1).fill(6), 0.75)
    expect(new Set(speeds(1.1, 1.5))).toEqual(new Set([0]))
  },
)

describe('a count under a parent that grows from scale 0', () => {
  const props = {
    count: 4,
    seed: 1,
    size: 0.5,
    texture: white,
    shape: { type: 'box', size: [2, 2, 0] },
  } as const

  test.each<[string, (time: number) => number, boolean]>([
    ['steadily', (time) => Math.min(1, 2 * time), false],
    ['at once, later', (time) => (time < 1.5 ? 0 : 1), false],
    ['with an overshoot', (time) => (time < 0.3 ? 0.4 + 3 * time : Math.max(1, 1.6 - time)), false],
    ['while it is paused', (time) => Math.min(1, 2 * time), true],
  ])('%s looks as it does under one that was always whole', async (_name, scaleAt, paused) => {
    const parent = createRef<Group>()
    const Grow = () =>
      useFrame(({ clock }) => void parent.current!.scale.setScalar(scaleAt(clock.elapsedTime)))
    const content = <Emitter {...props} position-x={0.5} paused={paused} />
    const scene = await mount(
      <>
        <group ref={parent} scale={0}>
          {content}
        </group>
        <Grow />
      </>,
    )
    const grown = scene.run(2)
    await scene.update(content)
    const whole = scene.run()
    expect(whole.find().count).toBeGreaterThan(100)
    expect([edges(grown), grown.distanceTo(whole)]).toEqual([edges(whole), 0])
  })
})

test.each([Emitter, Effect])(
  'a move, an emit and then teleport in one frame leave no trail, and the next move does',
  async (Kind) => {
    const ref = handleRef()
    const config = { rateOverDistance: 1, speed: 0, lifetime: 9 }
    const scene = await mount(<Kind ref={ref} preset={config} />)
    scene.run()
    ref.current.position.x = 50
    ref.current.emit(1)
    ref.current.teleport()
    scene.run()
    ref.current.position.x = 52
    scene.run()
    expect(ref.current.snapshot().map(({ position }) => Math.round(position[0]))).toEqual([50, 51, 52])
  },
)

describe('a warning names the cause', () => {
  test('when emitters name a field that has a namesake, and not when a field replaces its own', async () => {
    const warn = warnings()
    const torch = (key: number) => (
      <group key={key}>
        <ParticleField name="sparks" />
        <Emitter field="sparks" />
      </group>
    )
    const scene = await mount([torch(0)])
    scene.run()
    await scene.update([torch(1)])
    scene.run()
    expect(ours(warn)).toEqual([])
    await scene.update([torch(1), torch(2)])
    scene.run(0.1)
    expect(ours(warn)).toEqual([expect.stringMatching(/more than one field is named "sparks"/)])
  })

  test('when a field with a count has children and no emitter', async () => {
    const warn = warnings()
    const field = (children: ReactNode, key: number) => (
      <ParticleField key={key} count={9}>
        {children}
      </ParticleField>
    )
    const scene = await mount([
      field([], 0),
      field(
        <>
          <pointLight />
          <Emitter />
        </>,
        1,
      ),
    ])
    scene.run()
    expect(ours(warn)).toEqual([])
    await scene.update(field(<pointLight />, 2))
    scene.run(0.1)
    expect(ours(warn)).toEqual([expect.stringMatching(/count makes nothing.*children.*emitters/)])
  })
})
