import {
  Emitter,
  ParticleField,
  type EmitterProps,
  type EmitterRef,
  type ParticleFieldRef,
} from 'r3f-particle-kit/webgpu'
import { createRef } from 'react'
import { Mesh, Object3D, PlaneGeometry } from 'three'
import { expect, test, vi } from 'vitest'
import { mountGpu } from './support/mount.js'
import { expectSame, twins } from './support/twins.js'

const gravity = { type: 'gravity' } as const
const spray = {
  rate: 60,
  speed: [1, 2],
  lifetime: [1, 2],
  forces: [gravity],
  closedForm: false,
} satisfies EmitterProps
const storm = (rate: number, strength = 2, restitution = 0.5) =>
  ({
    rate,
    forces: [gravity, { type: 'turbulence', strength }],
    colliders: [{ type: 'plane', restitution }],
  }) satisfies EmitterProps

test('tuning numbers changes the motion, keeps the particles and compiles nothing', async () => {
  const pair = twins()
  const view = await mountGpu(pair.scene({ ...spray, ...storm(60), position: [0, 1, 0] }))
  view.run(0.5)
  const compiled = [
    vi.spyOn(view.device, 'createShaderModule'),
    vi.spyOn(view.device, 'createComputePipeline'),
  ]
  await view.update(
    pair.scene({ ...spray, ...storm(900, 4, 0.8), position: [0, 1, 0], size: 0.1, softness: 0.2, speed: 3 }),
  )
  view.run(0.4)
  await pair.agree({ least: 300 })
  for (const spy of compiled) expect(spy).not.toHaveBeenCalled()
})

test('a frame sends as many bytes for 100,000 particles as for 100, and reads none back', async () => {
  const ref = createRef<EmitterRef>()
  const scene = (rate: number) => (
    <Emitter key={rate} ref={ref} simulate="gpu" {...storm(rate)} lifetime={0.1} />
  )
  const view = await mountGpu(null)
  const sent = []
  for (const rate of [1000, 1_000_000]) {
    await view.update(scene(rate))
    view.step(0.3)
    const [writes, buffers] = [
      vi.spyOn(view.device.queue, 'writeBuffer'),
      vi.spyOn(view.device, 'createBuffer'),
    ]
    view.step(0.1)
    sent.push(writes.mock.calls.reduce((sum, [, , data, , size]) => sum + (size ?? data.byteLength), 0))
    expect(buffers).not.toHaveBeenCalled()
    for (const spy of [writes, buffers]) spy.mockRestore()
    expect(Math.abs(ref.current!.alive - rate / 10)).toBeLessThanOrEqual(rate / 50_000)
  }
  expect(sent[1]).toBeLessThan(1.1 * sent[0])
  expect(sent[1]).toBeLessThan(6 * 2000)
})

test('emit, moving emitters and a followed object give what the CPU gives', async () => {
  const pair = twins()
  const target = new Object3D()
  const forces = [{ type: 'spring', follow: target, position: [0, 0, 0], stiffness: 3 }] as const
  const view = await mountGpu(pair.scene({ ...spray, forces, rateOverDistance: 10, inheritVelocity: 0.5 }))
  for (let frame = 1; frame <= 30; frame++) {
    pair.both((emitter) => emitter.position.set(Math.sin(frame / 5), frame / 20, 0))
    target.position.z = frame / 10
    if (frame % 10 === 0) {
      pair.both((emitter) =>
        emitter.emit(7, { position: [1, 2, 3], direction: [1, 0, 1], spread: 0.5, velocity: [0, 1, 0] }),
      )
      pair.both((emitter) => emitter.emit(3, { shape: { type: 'disc' }, lifetime: Infinity }))
    }
    view.step(1 / 60)
  }
  await pair.agree({ least: 80 })
  view.step(3)
  await pair.agree()
})

test('many emitters of several shapes feed one field, as does a sub-emitter on the CPU', async () => {
  const refs = { cpu: createRef<ParticleFieldRef>(), gpu: createRef<ParticleFieldRef>() }
  const view = await mountGpu(
    (['cpu', 'gpu'] as const).map((simulate) => (
      <group key={simulate}>
        <Emitter
          seed={1}
          rate={9}
          lifetime={0.3}
          subEmitters={[{ on: 'death', field: simulate, count: 4 }]}
        />
        <ParticleField ref={refs[simulate]} name={simulate} seed={2} {...spray} simulate={simulate}>
          {Array.from({ length: 20 }, (_, i) => (
            <Emitter key={i} position={[i, 0, 0]} rate={5 + i} shape={{ type: i % 2 ? 'disc' : 'point' }} />
          ))}
        </ParticleField>
      </group>
    )),
  )
  view.step(2.5)
  expectSame(await refs.gpu.current!.snapshotAsync(), refs.cpu.current!.snapshot(), { least: 400 })
})

test('a count stays whole as its members die of age or on a collider', async () => {
  const [aging, struck] = [twins(), twins()]
  const count = { count: 40, speed: [1, 2], forces: [gravity], position: [0, 1, 0] } satisfies EmitterProps
  const view = await mountGpu(
    <>
      {aging.scene({ ...count, lifetime: [0.3, 0.9] })}
      {struck.scene({ ...count, lifetime: [3, 4], colliders: [{ type: 'plane', response: 'kill' }] })}
    </>,
  )
  view.step(1.5)
  await aging.agree({ byLifetime: true, least: 40 })
  const particles = await struck.gpu.current!.snapshotAsync()
  expect(particles).toHaveLength(40)
  // From a height of 1 at up to 2 units a second, the floor is reached within 0.7 s.
  for (const { position, age } of particles) expect([position[1] >= 0, age < 0.71]).toEqual([true, true])

  aging.both((emitter) => emitter.stop())
  view.step(1)
  expect(await aging.gpu.current!.snapshotAsync()).toEqual([])
  expect(aging.gpu.current!.alive).toBe(0)
})

test('a count starts and ends with its timeline, and fills up again when it is played after a stop', async () => {
  const [timed, stopped] = [twins(), twins()]
  const count = { count: 300, speed: 1, lifetime: [0.3, 0.9] } satisfies EmitterProps
  const view = await mountGpu(
    <>
      {timed.scene({ ...count, delay: 0.105, duration: 0.6 })}
      {stopped.scene(count)}
    </>,
  )
  view.step(0.5)
  stopped.both((emitter) => emitter.stop())
  view.step(0.4)
  await timed.agree({ byLifetime: true })
  expect((await stopped.gpu.current!.snapshotAsync()).length).toBeLessThan(200)
  stopped.both((emitter) => emitter.play())
  view.step(0.1)
  expect(await stopped.gpu.current!.snapshotAsync()).toHaveLength(300)
})

test('a count grows, shrinks and morphs to a new shape with its members kept', async () => {
  const pair = twins()
  const swarm = (count: number, radius: number) =>
    pair.scene({
      count,
      shape: { type: 'sphere', radius },
      forces: [{ type: 'spring', stiffness: 30, damping: 3 }],
    })
  const view = await mountGpu(swarm(30, 1))
  for (const [count, radius] of [
    [80, 1],
    [50, 2],
  ]) {
    view.step(0.2)
    await view.update(swarm(count, radius))
  }
  view.step(0.5)
  await pair.agree({ least: 50 })
})

test('particles are kept through changes of law, of space and of where they are simulated', async () => {
  const pair = twins()
  const placed = { ...spray, lifetime: 5, position: [1, 0, 0], rotation: [0, 0, 1] } satisfies EmitterProps
  const view = await mountGpu(null)
  const changes: EmitterProps[] = [
    { simulate: 'cpu' },
    { closedForm: true },
    { closedForm: true, forces: [{ type: 'drag' }] },
    { space: 'local' },
    { space: 'local', forces: [{ type: 'spring' }] },
    { space: 'local', forces: [{ type: 'spring' }], simulate: 'cpu' },
  ]
  for (const change of changes) {
    await view.update(pair.scene({ ...placed, ...change }))
    view.run(0)
    await pair.gpu.current!.snapshotAsync()
    view.step(0.2)
    await pair.agree({ least: 10 })
  }
  expect(pair.gpu.current!.snapshot()).toHaveLength(72)
})

test('seeking, restarting and a long run agree with the CPU', async () => {
  const pair = twins()
  const view = await mountGpu(pair.scene({ ...spray, closedForm: true, timestep: 0.1 }))
  for (const time of [3, 1, 128.5]) {
    pair.both((emitter) => emitter.seek(time))
    await pair.agree()
  }
  pair.both((emitter) => emitter.clearParticles())
  expect(await pair.gpu.current!.snapshotAsync()).toEqual([])
  pair.both((emitter) => emitter.restart())
  view.step(0.5)
  await pair.agree()
})

test('alive counts what a collider has killed, and onComplete fires when the last lifetime is over', async () => {
  const ref = createRef<EmitterRef>()
  const onComplete = vi.fn()
  const colliders = [{ type: 'plane', position: [0, -0.01, 0], response: 'kill' }] as const
  const view = await mountGpu(
    <Emitter
      ref={ref}
      simulate="gpu"
      bursts={[{ count: 200 }]}
      lifetime={1}
      colliders={colliders}
      onComplete={onComplete}
    />,
    { strict: true },
  )
  view.step(0.5)
  const { length } = await ref.current!.snapshotAsync()
  expect(Math.abs(length - 100)).toBeLessThan(40)
  await expect.poll(() => ref.current!.alive, { timeout: 20_000 }).toBe(length)
  expect(onComplete).not.toHaveBeenCalled()
  view.step(0.6)
  expect(onComplete).toHaveBeenCalledOnce()
})

test('a full field keeps close under its capacity, though its lifetimes vary', async () => {
  const ref = createRef<EmitterRef>()
  const view = await mountGpu(
    <Emitter ref={ref} simulate="gpu" rate={60_000} lifetime={[0.1, 0.9]} capacity={20_000} />,
  )
  view.step(1.5, 30)
  const { length } = await ref.current!.snapshotAsync()
  expect(length).toBeLessThanOrEqual(20_000)
  expect(length).toBeGreaterThan(18_000)
})

test('an emitter that leaves takes its endless members with it, and a morphing mesh is sampled as posed', async () => {
  const geometry = new PlaneGeometry()
  geometry.morphAttributes.position = [new PlaneGeometry().translate(0, 0, 2).attributes.position]
  const mesh = new Mesh(geometry)
  const ref = createRef<ParticleFieldRef>()
  const scene = (standing: boolean) => (
    <ParticleField ref={ref} simulate="gpu">
      {standing && <Emitter count={50} />}
      <Emitter rate={60} speed={0} lifetime={0.19} shape={{ type: 'mesh', mesh }} />
    </ParticleField>
  )
  const view = await mountGpu(scene(true))
  view.step(0.5)
  expect(await ref.current!.snapshotAsync()).toHaveLength(50 + 12)
  await view.update(scene(false))
  mesh.morphTargetInfluences![0] = 0.5
  view.step(0.5)
  const depths = (await ref.current!.snapshotAsync()).map(({ position }) => position[2])
  expect(depths).toEqual(Array(12).fill(expect.closeTo(1, 4)))
})

test('writes to the heights of a height field take effect at once', async () => {
  const heights = new Float32Array(4).fill(-5)
  const pair = twins()
  const view = await mountGpu(
    pair.scene({ ...spray, colliders: [{ type: 'heightfield', heights, size: 20 }] }),
  )
  view.step(0.2)
  heights.fill(-0.7)
  view.step(0.8)
  await pair.agree()
  for (const { position } of await pair.gpu.current!.snapshotAsync())
    expect(position[1]).toBeGreaterThan(-0.701)
})

test('unmounting frees every buffer that the field made', async () => {
  const view = await mountGpu(null)
  const made = vi.spyOn(view.device, 'createBuffer')
  const freed = vi.spyOn(GPUBuffer.prototype, 'destroy')
  await view.update(<Emitter simulate="gpu" {...spray} />)
  view.run(1)
  await view.update(null)
  const STORAGE = 128
  const buffers = made.mock.results
    .map(({ value }) => value as GPUBuffer)
    .filter(({ usage }) => usage & STORAGE)
  expect(buffers.length).toBeGreaterThan(3)
  expect(buffers.filter((buffer) => !freed.mock.contexts.includes(buffer))).toEqual([])
})
