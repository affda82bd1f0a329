import { createRef } from 'react'
import {
  Emitter,
  paintSprite,
  ParticleField,
  type EmitterProps,
  type EmitterRef,
  type ParticleFieldRef,
} from 'r3f-particle-kit'
import { expect, test } from 'vitest'
import { Dot, easel, expectNear, NOTHING, WHITE } from './fixtures.js'

const spray = {
  seed: 3,
  rate: 80,
  lifetime: [0.3, 1.2],
  speed: [1, 3],
  mass: [0.5, 2],
  size: [0.1, 0.3],
  color: ['red', 'lime', 'white'],
  opacityOverLife: [1, 0.3],
} satisfies EmitterProps

test('the shader draws what stepping draws, at any drag', async () => {
  const { draw } = await easel()
  for (const coefficient of [0, 1e-4, 0.01, 0.5, 4, 5000]) {
    const forces = [
      { type: 'gravity', acceleration: [0, -2, 0] },
      { type: 'constant', force: [1, 0, 0] },
      { type: 'wind', velocity: [-1, 1, 0], coefficient },
    ] as const
    const stepped = await draw(<Emitter {...spray} forces={forces} stretch={0.1} closedForm={false} />, 3)
    const closed = await draw(<Emitter {...spray} forces={forces} stretch={0.1} />, 3)
    expect(stepped.find().count).toBeGreaterThan(60)
    expect(closed.distanceTo(stepped), `drag ${coefficient}`).toBeLessThan(0.02)
  }
})

test('adding a collider in mid-flight, or taking it away, changes no pixel', async () => {
  const view = await easel()
  const forces = [{ type: 'gravity', acceleration: [0, -3, 0] }] as const
  const floor = [{ type: 'plane', position: [0, -0.5, 0], response: 'kill' }] as const
  const show = async (colliders: EmitterProps['colliders'], seconds: number) => {
    await view.update(<Emitter {...spray} forces={forces} colliders={colliders} />)
    return view.run(seconds)
  }
  const closed = await show([], 1)
  expect((await show([{ type: 'plane', position: [0, -50, 0] }], 0)).distanceTo(closed)).toBeLessThan(0.02)
  const stepped = await show(floor, 1.5)
  expect((await show([], 0)).distanceTo(stepped)).toBeLessThan(0.02)
})

test('births while the field is culled all show when it comes back', async () => {
  const view = await easel()
  const watched = await view.draw(<Emitter {...spray} />, 2.5)
  await view.draw(<Emitter {...spray} />, 0.5)
  view.state.camera.position.x = 100
  for (let i = 0; i < 19; i++) view.run(0.1)
  expect(view.state.gl.info.render.calls).toBe(0)
  view.state.camera.position.x = 0
  expect(view.run(0.1).distanceTo(watched)).toBe(0)
})

test('after a day, a particle still turns evenly and is where its speed has taken it', async () => {
  const view = await easel()
  const ref = createRef<EmitterRef>()
  // A soft spot near the rim, whose centre of light gives the angle to well within a pixel.
  const texture = paintSprite((u, v) => [1, 1, 1, 1 - 4 * Math.hypot(u - 0.7, v)])
  await view.draw(<Dot ref={ref} texture={texture} size={3} spin={2} velocity={[0.5 / 86_000, 0, 0]} />)
  for (let leg = 1; leg <= 10; leg++) ref.current!.seek(8600 * leg)
  const angles = Array.from({ length: 8 }, () => {
    const { data } = view.run(1 / 120, 120)
    let [x, y, light] = [0, 0, 0]
    for (let i = 0; i < 64 * 64; i++) {
      x += data[4 * i] * ((i % 64) + 0.5 - 40)
      y += data[4 * i] * (32 - Math.floor(i / 64) - 0.5)
      light += data[4 * i]
    }
    expectNear([Math.hypot(x, y) / light], [0.7 * 24], 0.1)
    return Math.atan2(y, x)
  })
  for (let i = 1; i < 8; i++) expectNear([angles[i] - angles[i - 1]], [2 / 120], 0.003)
})

test('the dead stay dead behind a particle that outlives the epoch', async () => {
  const view = await easel()
  const field = createRef<ParticleFieldRef>()
  await view.draw(<ParticleField ref={field} size={1} speed={0} softness={0} />)
  field.current!.emit(1, { position: [-1, 0, 0], lifetime: Infinity })
  view.run(5, 10)
  field.current!.emit(1, { position: [1, 0, 0], lifetime: 2 })
  const picture = view.run(129, 10)
  expect([picture.at(16, 32), picture.at(48, 32)]).toEqual([WHITE, NOTHING])
})
