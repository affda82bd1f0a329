// What is done to the picture on a particle. test/webgpu/look-twins.test.tsx holds the TSL to this GLSL.
import { Emitter, paintSprite, type EmitterProps } from 'r3f-particle-kit'
import { BoxGeometry, LinearSRGBColorSpace, RepeatWrapping, type Texture } from 'three'
import { describe, expect, test, vi } from 'vitest'
import type { Picture } from '../support/picture.js'
import {
  BLUE,
  Dot,
  easel,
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

/** Top left, top right, bottom left and bottom right. */
const corners = (picture: Picture) => [24, 40].flatMap((y) => [24, 40].map((x) => picture.at(x, y)))

const Card = ({ map }: { map: Texture }) => (
  <mesh>
    <planeGeometry args={[2, 2]} />
    <meshBasicMaterial map={map} transparent />
  </mesh>
)

/** Black at the left, white at the right. */
const ramp = paintSprite((u) => [(u + 1) / 2, (u + 1) / 2, (u + 1) / 2, 1])

/** Sixty-four particles in a grid, each eight pixels wide. */
const Grid = (props: EmitterProps) => {
  const points = Array.from({ length: 64 }, (_, i): [number, number, number] => [
    (i % 8) / 2 - 1.75,
    (i >> 3) / 2 - 1.75,
    0,
  ])
  return <Emitter count={64} size={0.5} seed={1} shape={{ type: 'points', positions: points }} {...props} />
}
const topLefts = (picture: Picture) =>
  Array.from({ length: 64 }, (_, i) => `${picture.at(8 * (i % 8) + 1, 8 * (i >> 3) + 1)}`)

test('flip mirrors each axis by its own chance', async () => {
  const view = await easel()
  expect(corners(await view.draw(<Dot texture={quarters} flip={[1, 0]} />))).toEqual([
    GREEN,
    RED,
    YELLOW,
    BLUE,
  ])
  expect(corners(await view.draw(<Dot texture={quarters} flip={[0, 1]} />))).toEqual([
    BLUE,
    YELLOW,
    RED,
    GREEN,
  ])
  const found = topLefts(await view.draw(<Grid texture={quarters} flip={0.5} />))
  for (const color of [RED, GREEN, BLUE, YELLOW])
    expect(found.filter((each) => each === `${color}`).length).toBeGreaterThan(6)
})

describe('uv', () => {
  // Linear, since three filters an sRGB picture after decoding it, and the kit before.
  const linear = Object.assign(quarters.clone(), { colorSpace: LinearSRGBColorSpace })
  const tiled = (change: (map: Texture) => void) => {
    const map = linear.clone()
    map.wrapS = map.wrapT = RepeatWrapping
    change(map)
    return <Card map={map} />
  }

  test('lays the picture as a Texture with that repeat, offset and rotation does', async () => {
    const view = await easel()
    const scrolled = <Shot texture={linear} uv={{ repeat: [2, 1], offset: [0.125, 0], scroll: [0, 2.5] }} />
    const moved = tiled((map) => (map.repeat.set(2, 1), map.offset.set(0.125, 1.25)))
    expect((await view.draw(scrolled, 0.5)).distanceTo(await view.draw(moved))).toBeLessThan(0.3)
    const turned = tiled((map) => (map.center.set(0.5, 0.5), (map.rotation = 0.6)))
    const own = await view.draw(<Dot texture={linear} uv={{ rotation: 0.6, wrap: 'repeat' }} />)
    expect(own.distanceTo(await view.draw(turned))).toBeLessThan(0.3)
  })

  test('follows a curve, stops at the edge if clamped, and leaves the user’s texture as it was', async () => {
    const view = await easel()
    const picture = await view.draw(
      <Shot texture={quarters} uv={{ offsetXOverLife: [0, -2], wrap: 'clamp' }} />,
      0.5,
    )
    expect(corners(picture)).toEqual([RED, RED, BLUE, BLUE])
    expect(quarters.wrapS).not.toBe(RepeatWrapping)
  })

  test('tiles one frame of a flipbook, and not the sheet', async () => {
    const view = await easel()
    const picture = await view.draw(
      <Dot
        texture={quarters}
        aspect={1}
        flipbook={{ columns: 2 }}
        uv={{ repeat: [3, 1], offset: [0, 0.5] }}
      />,
    )
    expect(corners(picture)).toEqual([BLUE, BLUE, RED, RED])
  })
})

test('alphaFrom brightness keeps a sprite as it is over black, and lets the rest through', async () => {
  const view = await easel()
  const texture = paintSprite((u) => (u < 0 ? [0, 0, 0, 1] : [0.6, 0.3, 0, 1]))
  const [left, right] = corners(await view.draw(<Dot texture={texture} alphaFrom="brightness" />))
  expect(left).toEqual(NOTHING)
  expectNear(right, [153, 76, 0, 153], 2)
})

describe('mask', () => {
  test('multiplies the picture, and moves apart from it', async () => {
    const view = await easel()
    const texture = paintSprite((u) => (u < 0 ? [1, 1, 1, 0] : [1, 0, 1, 1]))
    const BLACK = [0, 0, 0, 255]
    expect(corners(await view.draw(<Dot texture={quarters} mask={{ texture }} />))).toEqual([
      NOTHING,
      BLACK,
      NOTHING,
      RED,
    ])
    const moved = await view.draw(<Dot texture={quarters} mask={{ texture, uv: { offset: [0.5, 0] } }} />)
    expect(corners(moved)).toEqual([RED, NOTHING, BLUE, NOTHING])
  })

  test('loads a URL, and names itself when one fails', async () => {
    const view = await easel()
    const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 })
    Object.assign(canvas.getContext('2d')!, { fillStyle: 'blue' }).fillRect(0, 0, 4, 4)
    await view.draw(<Dot mask={{ texture: canvas.toDataURL() }} />)
    await vi.waitFor(() => expect(view.run(0).centre).toEqual(BLUE), 20_000)
    const onError = vi.fn()
    await view.draw(<Dot mask={{ texture: 'data:,' }} onError={onError} />)
    await vi.waitFor(() => (view.run(0), expect(onError).toHaveBeenCalled()), 20_000)
    expect(onError.mock.calls[0][0].message).toBe('mask.texture: could not load "data:,"')
  })
})

describe('dissolve', () => {
  test('eats what lies below the curve, behind an edge of its own colour', async () => {
    const view = await easel()
    const dissolve = { texture: ramp, edge: 0.25, edgeColor: 'red' }
    const row = (picture: Picture) => Array.from({ length: 32 }, (_, x) => picture.at(16 + x, 32))
    const whole = await view.draw(<Shot texture={white} dissolve={dissolve} />, 0)
    expect(row(whole)).toEqual(Array(32).fill(WHITE))
    const runs = [NOTHING, NOTHING, RED, WHITE].flatMap((color) => Array(8).fill(color))
    expectNear(row(view.run(1)).flat(), runs.flat(), 40)
    expect(
      (await view.draw(<Dot texture={white} dissolve={{ ...dissolve, overLife: [1] }} />)).find().count,
    ).toBe(0)
  })

  test('an edge with no colour fades', async () => {
    const view = await easel()
    const picture = await view.draw(
      <Dot texture={white} dissolve={{ texture: ramp, overLife: [0.5], edge: 0.5 }} />,
    )
    expectNear(
      [36, 40, 44].map((x) => picture.at(x, 32)[3]),
      [4.5, 8.5, 12.5].map((x) => (255 * x) / 16),
      4,
    )
  })

  test('the built-in noise leaves the share that the curve says, another pattern on each particle', async () => {
    const view = await easel()
    const pictures: Picture[] = []
    for (const [seed, level] of [
      [1, 0.25],
      [1, 0.75],
      [2, 0.75],
    ]) {
      pictures.push(
        await view.draw(<Dot seed={seed} size={4} texture={white} dissolve={{ overLife: [level] }} />),
      )
      expect(pictures.at(-1)!.find(([red]) => red > 127).count / 4096).toBeCloseTo(1 - level, 1)
    }
    expect(pictures[1].distanceTo(pictures[2])).toBeGreaterThan(30)
  })

  test('a mesh’s holes write no depth, and the rest of it does', async () => {
    const view = await easel()
    const picture = await view.draw(
      <>
        <Dot
          geometry={new BoxGeometry()}
          facing="upright"
          lit={false}
          dissolve={{ texture: ramp, overLife: [0.5] }}
        />
        <mesh position-z={-3} renderOrder={1}>
          <planeGeometry args={[4, 4]} />
          <meshBasicMaterial color="blue" transparent />
        </mesh>
      </>,
    )
    expect(corners(picture)).toEqual([BLUE, WHITE, BLUE, WHITE])
  })
})

describe('flipbook', () => {
  test('frameOverLife picks the frame, and a level of 1 is the last', async () => {
    const view = await easel()
    const flipbook = { columns: 2, rows: 2, frameOverLife: [1, 1, 0] }
    const first = await view.draw(<Shot texture={quarters} flipbook={flipbook} />, 0.5)
    expect([first, view.run(0.9), view.run(0.2), view.run(0.3)].map(({ centre }) => centre)).toEqual([
      YELLOW,
      BLUE,
      GREEN,
      RED,
    ])
    const third = await view.draw(
      <Shot texture={quarters} flipbook={{ ...flipbook, frames: 3, frameOverLife: [1 / 3] }} />,
      0.5,
    )
    expect(third.centre).toEqual(GREEN)
  })

  test('row plays one row, by its number or each particle its own', async () => {
    const view = await easel()
    const first = await view.draw(<Shot texture={quarters} flipbook={{ columns: 2, rows: 2, row: 1 }} />, 0.5)
    expect([first.centre, view.run(1).centre]).toEqual([BLUE, YELLOW])
    const found = topLefts(
      await view.draw(<Grid texture={quarters} flipbook={{ columns: 2, rows: 2, row: 'random' }} />),
    )
    expect(new Set(found)).toEqual(new Set([`${RED}`, `${BLUE}`]))
  })
})

test.each([true, false])('bySpeed follows the present speed, with closedForm %s', async (closedForm) => {
  const view = await easel({ linear: true })
  const bySpeed = { range: [0.5, 2.5], size: [0.5, 1.5], opacity: [1, 0.6], color: ['red', 'blue'] } as const
  const forces = [{ type: 'gravity', acceleration: [0, 0, -2] }] as const
  await view.draw(<Shot lifetime={Infinity} closedForm={closedForm} forces={forces} bySpeed={bySpeed} />)
  // At 0.2, 1.5 and 3 units a second.
  for (const [seconds, t] of [
    [0.1, 0],
    [0.65, 0.5],
    [0.75, 1],
  ]) {
    const picture = view.run(seconds)
    expectNear(
      picture.centre,
      [1 - t, 0, t, 1].map((part) => 255 * part * (1 - 0.4 * t)),
      2,
    )
    expectNear([picture.find().width], [32 * (0.5 + t)], 2)
  }
})

test('overDuration gives each birth the size, opacity and colour of its moment', async () => {
  const view = await easel({ linear: true })
  const overDuration = { size: [1, 0], opacity: [1, 0.2], color: ['red', 'blue'] }
  const picture = await view.draw(
    <Shot bursts={[{ time: 0.25, count: 1 }]} duration={1} overDuration={overDuration} />,
    0.75,
  )
  expectNear(
    picture.centre,
    [0.75, 0, 0.25, 1].map((part) => 255 * part * 0.8),
    2,
  )
  expectNear([picture.find().width], [24], 2)
})
