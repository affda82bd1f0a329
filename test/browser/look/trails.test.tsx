import { createRef } from 'react'
import type { EmitterProps, EmitterRef } from 'r3f-particle-kit'
import { expect, test, vi } from 'vitest'
import {
  BLUE,
  easel,
  edges,
  expectNear,
  GREEN,
  NOTHING,
  quarters,
  RED,
  Shot,
  white,
  WHITE,
  YELLOW,
} from './fixtures.js'
import { strokeFaults } from './stroke.js'

const even = { widthOverLength: null, opacityOverLength: null }

test('a trail reaches back by its length, and no further than the birth', async () => {
  const view = await easel()
  const shot = (
    <Shot position-x={-1.5} velocity={[2, 0, 0]} size={0.25} trail={{ length: 0.5, segments: 4, ...even }} />
  )
  expectNear(edges(await view.draw(shot, 0.05)), [6 + 2, 30, 11.6, 34], 0.6)
  expectNear(edges(view.run(0.25)), [8, 30, 19.6, 34], 0.6)
  expectNear(edges(view.run(1)), [33.6, 30, 51.6, 34], 0.6)
})

test('a trail born between two samples starts at the emitter', async () => {
  const { draw } = await easel()
  const bursts = [{ time: 0.3, count: 1 }]
  const shot = (
    <Shot
      bursts={bursts}
      position-x={-1.5}
      velocity={[3, 0, 0]}
      size={0.25}
      trail={{ length: 2, segments: 8, ...even }}
    />
  )
  expectNear(edges(await draw(shot, 1.3)), [8, 30, 58, 34], 0.6)
})

test('a trail follows the path that was flown', async () => {
  const { draw } = await easel()
  const forces = [{ type: 'gravity', acceleration: [0, -12, 0] }] as const
  const picture = await draw(
    <Shot
      position={[-1.5, 0, 0]}
      velocity={[3, 6, 0]}
      forces={forces}
      size={0.25}
      trail={{ length: 1, ...even }}
    />,
    1,
  )
  for (const t of [0.1, 0.3, 0.5, 0.7, 0.9])
    expect(picture.at(8 + 48 * t, 32 - 96 * t * (1 - t))).toEqual(WHITE)
  expect(picture.centre).toEqual(NOTHING)
})

test('a trail takes its width and colour along its length', async () => {
  const { draw } = await easel()
  const trail = {
    length: 1,
    width: 4,
    opacityOverLength: null,
    colorOverLength: [
      [1, 0, 0],
      [0, 0, 1],
    ],
  } as const
  const picture = await draw(<Shot position-x={-2} velocity={[4, 0, 0]} size={0.25} trail={trail} />, 1)
  const width = (x: number) =>
    Array.from({ length: 64 }, (_, y) => picture.at(x, y)[3] / 255).reduce((a, b) => a + b)
  expectNear([width(16), width(48)], [4.1, 12.1], 0.4)
  // Linear 0.258 and 0.742 are 139 and 223 in sRGB.
  expectNear(picture.at(16, 32), [139, 0, 223, 255], 2)
})

test('all the trails of a field are one more draw call, and show while their particles are off screen', async () => {
  const view = await easel()
  const bursts = [{ time: 0, count: 50 }]
  const shot = (trail: { length: number } | null) => (
    <Shot bursts={bursts} velocity={[10, [-1, 1], 0]} size={0.2} trail={trail} />
  )
  expect((await view.draw(shot({ length: 1.5 }), 1)).at(48, 32)[3]).toBeGreaterThan(100)
  expect(view.state.gl.info.render.calls).toBe(2)
  await view.draw(shot(null), 0.1)
  expect(view.state.gl.info.render.calls).toBe(1)
})

test('members that join a standing population in mid-life have no trail from elsewhere', async () => {
  const view = await easel()
  const crowd = (count: number) => (
    <Shot
      bursts={[]}
      count={count}
      lifetime={10}
      position={[-1, 1, 0]}
      velocity={[0.1, 0, 0]}
      size={0.25}
      trail={even}
    />
  )
  await view.update(crowd(1))
  view.run(1)
  await view.update(crowd(50))
  const [, top, , bottom] = edges(view.run())
  expectNear([top, bottom], [14, 18])
})

const bare = { ...even, head: false }
/** At 1 s it is at x = 1.5. */
const Bolt = (props: EmitterProps) => (
  <Shot position-x={-1.5} velocity={[3, 0, 0]} lifetime={9} size={0.5} {...props} />
)

test.each([
  [1.5, 4],
  [1.5, 48],
  [0.7, 48],
])(
  'a wide trail that bounces at %d units a second, in %i pieces, neither folds nor spikes',
  async (speed, segments) => {
    const { draw } = await easel()
    const picture = await draw(
      <Shot
        position={[-speed, 1, 0]}
        velocity={[speed, -2, 0]}
        lifetime={9}
        colliders={[{ type: 'plane', position: [0, -1, 0], restitution: 1, friction: 0 }]}
        size={0.8}
        opacity={0.5}
        trail={{ length: 2, segments, ...bare }}
      />,
      2,
    )
    const line = [
      [-speed, 1],
      [0, -1],
      [speed, 1],
    ] as const
    expect(strokeFaults(picture, line, 0.8)).toEqual({ missing: 0, outside: 0, twice: 0 })
  },
)

test('a picture is stretched from head to tail, or repeated every so many units and fixed to the path', async () => {
  const view = await easel()
  const trail = { length: 1, texture: quarters, ...bare }
  const stretched = await view.draw(<Bolt velocity={[-3, 0, 0]} position-x={1.5} trail={trail} />, 1)
  expect([stretched.at(20, 30), stretched.at(44, 30), stretched.at(20, 33), stretched.at(44, 33)]).toEqual([
    RED,
    GREEN,
    BLUE,
    YELLOW,
  ])
  const row = (picture: typeof stretched) => [28, 36, 44, 52].map((x) => picture.at(x, 30))
  expect(
    row(await view.draw(<Bolt velocity={[-3, 0, 0]} position-x={1.5} trail={{ ...trail, tile: 1 }} />, 0.7)),
  ).toEqual([RED, GREEN, RED, GREEN])
  expect(row(view.run(0.25))).toEqual([RED, GREEN, RED, GREEN])
})

test('with no head only the trail is drawn, in one call', async () => {
  const view = await easel()
  expectNear(edges(await view.draw(<Bolt trail={{ width: 0.5, ...bare }} />, 1)), [32, 30, 56, 34])
  expect(view.state.gl.info.render.calls).toBe(1)
})

test.each([20, 144])(
  'a trail that outlives its particle runs in to where that died, and the field waits for it, at %i Hz',
  async (hz) => {
    const view = await easel()
    const onComplete = vi.fn()
    const ref = createRef<EmitterRef>()
    await view.draw(
      <Bolt
        ref={ref}
        lifetime={0.93}
        color="red"
        onComplete={onComplete}
        trail={{ length: 0.75, outlive: true, ...even }}
      />,
    )
    const picture = view.run(1.25, hz)
    expectNear(edges(picture), [32, 28, 52.6, 36], 0.6)
    expect(picture.at(40, 32)).toEqual(RED)
    expect([ref.current!.alive, onComplete.mock.calls.length]).toEqual([0, 0])
    expect(view.run(0.5, hz).find().count).toBe(0)
    expect(onComplete).toHaveBeenCalledOnce()
  },
)

test('trails that outlive their particles keep their own colours while the slots are reused, and go with a clear', async () => {
  const view = await easel()
  const ref = createRef<EmitterRef>()
  await view.draw(
    <Bolt
      ref={ref}
      bursts={[]}
      capacity={1}
      size={0.25}
      velocity={[60, 0, 0]}
      lifetime={0.05}
      trail={{ length: 9, segments: 4, outlive: true, texture: white, ...bare }}
    />,
  )
  const rows = Array.from({ length: 60 }, (_, i) => [i + 2, i % 3 ? 'red' : 'blue'] as const)
  for (const [y, color] of rows) {
    ref.current!.emit(1, { position: [-1.5, (30 - y) / 16, 0], color })
    view.run(0.06, 1 / 0.06)
  }
  const picture = view.run(0)
  // Each covers all but the top row of the one before.
  expect(rows.map(([y]) => picture.at(32, y))).toEqual(
    rows.map(([, color]) => (color === 'red' ? RED : BLUE)),
  )
  ref.current!.clear()
  expect(view.run().find().count).toBe(0)
})

test.each([20, 144])(
  'a local field leaves its trails in the world, or carries them, at %i Hz',
  async (hz) => {
    const view = await easel()
    for (const space of ['world', 'local'] as const) {
      const ref = createRef<EmitterRef>()
      await view.draw(
        <Shot
          ref={ref}
          space="local"
          position-x={-1.5}
          lifetime={9}
          size={0.25}
          trail={{ space, ...even }}
        />,
      )
      for (let frame = 1; frame <= hz; frame++) {
        ref.current!.position.x = -1.5 + (3 * frame) / hz
        view.run(1 / hz, hz)
      }
      expectNear(edges(view.run(0)), [space === 'world' ? 32 : 54, 30, 58, 34], 0.6)
    }
  },
)

test.each([
  { length: 1.05 },
  { segments: 5 },
  { segments: 40 },
  { outlive: true },
  { space: 'world' },
  { tile: 1 },
] as const)('a change to %o keeps the trails', async (change) => {
  const view = await easel()
  const bolt = (trail: object) => (
    <Bolt space="local" velocity={[2, 0, 0]} trail={{ length: 1, ...bare, ...trail }} />
  )
  await view.update(bolt({}))
  view.run(1.25)
  await view.update(bolt(change))
  expectNear(edges(view.run(0)), [16, 28, 48, 36])
  expectNear(edges(view.run(0.25)), [24, 28, 56, 36])
})

test('a length that changes in every frame is reached', async () => {
  const view = await easel()
  for (let frame = 0; frame <= 60; frame++) {
    await view.update(<Bolt velocity={[1.5, 0, 0]} trail={{ length: 1 - frame / 120, ...bare }} />)
    view.run(frame ? 1 / 30 : 0, 30)
  }
  expectNear(edges(view.run(0)), [44, 28, 56, 36])
})
