import { expect, test } from 'vitest'
import { easel, edges, expectNear, NOTHING, Shot, WHITE } from './fixtures.js'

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
