import { createRef } from 'react'
import { Effect, Emitter, ParticleField, type EmitterProps, type EmitterRef } from 'r3f-particle-kit'
import { expect, test } from 'vitest'
import { BLUE, easel, edges, expectNear, GREEN, NOTHING, quarters, RED, WHITE } from './fixtures.js'
import { strokeFaults } from './stroke.js'

type Line = readonly (readonly [number, number])[]
type View = Awaited<ReturnType<typeof easel>>

const still = { rate: 0, speed: 0, lifetime: 9, size: 0.25, softness: 0, seed: 1, ribbon: {} }

function lay(emitter: EmitterRef, line: Line) {
  for (const [x, y] of line) emitter.emit(1, { position: [x, y, 0] })
}

async function drawLine(view: View, line: Line, props: EmitterProps = {}) {
  const ref = createRef<EmitterRef>()
  await view.draw(<Emitter ref={ref} {...still} {...props} />)
  lay(ref.current!, line)
  return view.run(0)
}

/** The same line with each leg cut into so many pieces. */
const divide = (line: Line, pieces: number): Line => [
  line[0],
  ...line.slice(1).flatMap(([x, y], leg) =>
    Array.from({ length: pieces }, (_, i) => {
      const rest = 1 - (i + 1) / pieces
      return [x + rest * (line[leg][0] - x), y + rest * (line[leg][1] - y)] as const
    }),
  ),
]

const turns: Record<string, Line> = {
  'a right angle': [
    [-1.5, 1.02],
    [1.03, 1.02],
    [1.03, -1.5],
  ],
  'a sharp V': [
    [-1, 1.6],
    [0.01, -1.2],
    [1, 1.6],
  ],
  'a zigzag': [
    [-1.7, -1],
    [-0.6, 1],
    [0.6, -1],
    [1.7, 1],
  ],
  'a cut corner': [
    [-1.5, 1.02],
    [0.9, 1.02],
    [1.03, 0.9],
    [1.03, -1.5],
  ],
}

test.each(Object.entries(turns))('a wide ribbon covers %s once, as a stroke does', async (_name, line) => {
  const view = await easel()
  for (const pieces of [1, 7, 100]) {
    const picture = await drawLine(view, divide(line, pieces), { size: 0.9, opacity: 0.5 })
    const { missing, outside, twice } = strokeFaults(picture, line, 0.9)
    expect.soft(outside, `in ${pieces}`).toBe(0)
    // Where the legs meet, their edges are worked out apart, and may round to either side of a pixel's centre.
    expect.soft(missing + twice, `in ${pieces}`).toBeLessThanOrEqual(2)
  }
})

test('each emitter has its own strip, all in one draw call, and one that has gone is joined to no other', async () => {
  const view = await easel()
  const [top, bottom] = [createRef<EmitterRef>(), createRef<EmitterRef>()]
  const scene = (key: number, outlive = true) => (
    <ParticleField {...still} ribbon={{ outlive }}>
      <Emitter ref={top} key={key} />
      <Emitter ref={bottom} />
    </ParticleField>
  )
  await view.update(scene(0))
  view.run()
  for (const x of [-1.5, -0.5]) {
    lay(top.current!, [[x, 1]])
    lay(bottom.current!, [[x, -1]])
  }
  for (const key of [1, 2]) {
    await view.update(scene(key))
    view.run()
  }
  lay(top.current!, [
    [0.5, 1],
    [1.5, 1],
  ])
  await view.update(scene(3))
  view.run()
  await view.update(scene(4))
  view.run()
  lay(top.current!, [
    [0.5, 0],
    [1.5, 0],
  ])
  const picture = view.run()
  expect([picture.at(16, 16), picture.at(48, 16), picture.at(48, 32), picture.at(16, 48)]).toEqual(
    Array(4).fill(WHITE),
  )
  expect(picture.find().count).toBeLessThanOrEqual(4 * 16 * 6)
  expect(view.state.gl.info.render.calls).toBe(1)
  await view.update(scene(4, false))
  expect([view.run().at(16, 16), view.run().at(48, 32)]).toEqual([NOTHING, WHITE])
})

test.each([20, 144])(
  'births by rate and by distance are joined in the order of their times, at %i Hz',
  async (hz) => {
    const view = await easel()
    const ref = createRef<EmitterRef>()
    await view.draw(
      <Emitter ref={ref} {...still} position-x={-1.5} rate={100} rateOverDistance={20} opacity={0.5} />,
    )
    for (let frame = 1; frame <= hz; frame++) {
      ref.current!.position.x = -1.5 + (3 * frame) / hz
      view.run(1 / hz, hz)
    }
    expect(
      strokeFaults(
        view.run(0),
        [
          [-1.5, 0],
          [1.5, 0],
        ],
        0.25,
      ),
    ).toEqual({ missing: 0, outside: 0, twice: 0 })
  },
)

test('each point has its own particle’s colour and size, times the curves from head to tail', async () => {
  const view = await easel()
  const ref = createRef<EmitterRef>()
  await view.draw(<Emitter ref={ref} {...still} ribbon={{ widthOverLength: [1, 0.5] }} />)
  ref.current!.emit(1, { position: [-2, 0, 0], color: 'red', size: 1 })
  ref.current!.emit(1, { position: [2, 0, 0], color: 'blue', size: 2 })
  const picture = view.run(0)
  const width = (x: number) =>
    Array.from({ length: 64 }, (_, y) => picture.at(x, y)[3] / 255).reduce((a, b) => a + b)
  expectNear([width(16), width(48)], [14.2, 26.2], 1)
  // Linear 0.742 and 0.258 are 223 and 139 in sRGB.
  expectNear(picture.at(16, 32), [223, 0, 139, 255], 2)
})

test.each([{ facing: 'fixed', ribbon: {} }, { ribbon: { facing: 'fixed' } }] as const)(
  'with %o it lies along the x that the emitter had at each birth',
  async (props) => {
    const view = await easel()
    const line = [
      [-1, 0],
      [1, 0],
    ] as const
    const leaning = await drawLine(view, line, { 'rotation-z': Math.PI / 4, size: Math.SQRT2, ...props })
    expect([leaning.at(50, 26), leaning.at(14, 38), leaning.at(50, 38), leaning.at(14, 26)]).toEqual([
      WHITE,
      WHITE,
      NOTHING,
      NOTHING,
    ])
    expect((await drawLine(view, line, { 'rotation-y': Math.PI / 2, size: 1, ...props })).find().count).toBe(
      0,
    )
  },
)

test('a flat ribbon is seen from above, and not from the side', async () => {
  const view = await easel()
  const line = [
    [-1, 0],
    [1, 0],
  ] as const
  expect((await drawLine(view, line, { size: 1, facing: 'flat' })).find().count).toBe(0)
  expectNear(
    edges(await drawLine(view, line, { size: 1, facing: 'flat', space: 'local', 'rotation-x': Math.PI / 2 })),
    [16, 24, 48, 40],
  )
})

test('a tiled picture stays where it was laid while the tail dies', async () => {
  const view = await easel()
  const ref = createRef<EmitterRef>()
  await view.draw(
    <Emitter
      ref={ref}
      {...still}
      position-x={1.5}
      size={0.5}
      rate={50}
      lifetime={0.8}
      texture={quarters}
      ribbon={{ tile: 1 }}
    />,
  )
  for (let frame = 1; frame <= 66; frame++) {
    ref.current!.position.x = 1.5 - frame / 20
    const picture = view.run()
    if (frame >= 54)
      expect([picture.at(20, 30), picture.at(28, 30), picture.at(20, 33)]).toEqual([
        GREEN,
        RED,
        [255, 255, 0, 255],
      ])
  }
  expect(view.run(0).at(28, 33)).toEqual(BLUE)
})

test('segments make a curve through the particles', async () => {
  const view = await easel()
  const circle = Array.from(
    { length: 7 },
    (_, i) => [1.5 * Math.cos((i * Math.PI) / 3), 1.5 * Math.sin((i * Math.PI) / 3)] as const,
  )
  // Halfway between two corners of a hexagon, a Catmull-Rom curve is 9/8 as far out as the side, which is at 20.8 pixels.
  expectNear(
    [
      edges(await drawLine(view, circle))[1],
      edges(await drawLine(view, circle, { ribbon: { segments: 8 } }))[1],
    ],
    [9.2, 6.6],
    0.6,
  )
})

test('length leaves out the older particles, and a local field may leave its ribbon in the world', async () => {
  const view = await easel()
  const ref = createRef<EmitterRef>()
  await view.draw(
    <Emitter
      ref={ref}
      {...still}
      space="local"
      position-x={-1.5}
      rate={200}
      ribbon={{ space: 'world', length: 0.5 }}
    />,
  )
  for (let frame = 1; frame <= 20; frame++) {
    ref.current!.position.x = -1.5 + (3 * frame) / 20
    view.run(1 / 20, 20)
  }
  expectNear(edges(view.run(0)), [32, 30, 56, 34], 0.6)
})

test('a sub-emitter gives each parent its own strip', async () => {
  const view = await easel()
  const parents = {
    rate: 0,
    bursts: [{ time: 0, count: 1 }],
    lifetime: 9,
    size: 0,
    subEmitters: [{ on: 'update', field: 'wake', count: 1, rate: 60 }],
  } as const
  const layers = [
    { ...parents, name: 'up', velocity: [0, 1.5, 0] },
    { ...parents, name: 'right', velocity: [1.5, 0, 0] },
    { ...still, name: 'wake' },
  ] as const
  const picture = await view.draw(<Effect effect={{ version: 1, layers }} />, 1)
  expect([picture.at(32, 16), picture.at(48, 32), picture.at(40, 24)]).toEqual([WHITE, WHITE, NOTHING])
})

test('a ribbon passes through where noise puts its particles', async () => {
  const view = await easel()
  const ref = createRef<EmitterRef>()
  await view.draw(<Emitter ref={ref} {...still} noise={{ strength: 1 }} />)
  lay(
    ref.current!,
    divide(
      [
        [-1, 0],
        [1, 0],
      ],
      8,
    ),
  )
  const picture = view.run(0.5)
  const places = ref.current!.snapshot().map(({ position }) => position)
  expect(Math.max(...places.map(([, y]) => Math.abs(y)))).toBeGreaterThan(0.2)
  for (const [x, y] of places.slice(1, -1))
    expect(picture.at(32 + 16 * x, 32 - 16 * y)[3]).toBeGreaterThan(200)
})

test('a ribbon breaks where its emitter jumps, and where it was stopped', async () => {
  const view = await easel()
  const ref = createRef<EmitterRef>()
  await view.draw(<Emitter ref={ref} {...still} position-x={-2} rateOverDistance={16} />)
  const emitter = ref.current!
  const moveTo = (x: number) => {
    emitter.position.x = x
    return view.run()
  }
  moveTo(-1.25)
  emitter.teleport()
  for (const x of [-0.5, 0.25]) moveTo(x)
  emitter.stop()
  moveTo(1)
  emitter.play()
  const picture = moveTo(2)
  expect([6, 18, 30, 42, 56].map((x) => picture.at(x, 32))).toEqual([WHITE, NOTHING, WHITE, NOTHING, WHITE])
})

test('each play has a strip of its own, though the numbers of those that have ended are reused', async () => {
  const view = await easel()
  const ref = createRef<EmitterRef>()
  await view.draw(
    <Emitter
      ref={ref}
      {...still}
      autoPlay={false}
      lifetime={0.25}
      bursts={[{ time: 0, count: 5 }]}
      shape={{ type: 'line', order: 'even' }}
    />,
  )
  for (let play = 0; play < 12; play++) {
    ref.current!.spawn({ position: [play % 2 ? 1 : -1, play % 4 < 2 ? 1 : -1, 0] })
    const picture = view.run(0.1, 10)
    if (play > 0) expect(picture.find(([r]) => r > 127).count).toBe(2 * 16 * 4)
  }
})

test('a beam stays in order while its members die and are replaced', async () => {
  const { draw } = await easel()
  const shape = { type: 'line', from: [-1.5, 0, 0], to: [1.5, 0, 0], order: 'even' } as const
  const picture = await draw(
    <Emitter {...still} count={30} lifetime={[0.1, 0.3]} opacity={0.5} shape={shape} />,
    0.25,
  )
  expect(
    strokeFaults(
      picture,
      [
        [-1.5, 0],
        [1.5, 0],
      ],
      0.25,
    ),
  ).toEqual({ missing: 0, outside: 0, twice: 0 })
})
