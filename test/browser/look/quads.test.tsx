import { paintSprite } from 'r3f-particle-kit'
import { describe, expect, test } from 'vitest'
import {
  BLUE,
  Dot,
  easel,
  edges,
  expectNear,
  GREEN,
  NOTHING,
  perspective,
  quarters,
  RED,
  Shot,
  white,
  YELLOW,
} from './fixtures.js'

describe('the disc', () => {
  test('is as wide as its size, and softness is the share of its radius that fades', async () => {
    const { draw } = await easel()
    const hard = await draw(<Dot />)
    expect(edges(hard)).toEqual([16, 16, 48, 48])
    expectNear([hard.find(([r]) => r > 127).count], [Math.PI * 16 ** 2], 12)
    const soft = await draw(<Dot softness={0.5} />)
    // Pixel 43 is 11.5 from the centre: 0.4375 of the way from radius 8 to 16, where a smoothstep has 59 % left.
    expectNear([soft.at(38, 32)[3], soft.at(43, 32)[3], soft.at(48, 32)[3]], [255, 151, 0], 2)
  })

  test('smaller than a pixel, gives the light of its area wherever it falls', async () => {
    const { draw } = await easel()
    for (const pixels of [0.5, 1, 3]) {
      for (const shift of [0, 0.25, 0.5]) {
        const { data } = await draw(<Dot size={pixels / 16} position={[shift / 16, shift / 16, 0]} />)
        const light = data.reduce((sum, byte, i) => (i % 4 === 3 ? sum + byte / 255 : sum), 0)
        expectNear([light / (Math.PI * (pixels / 2) ** 2)], [1.05], 0.1)
      }
    }
  })
})

describe('a quad', () => {
  test('turns anticlockwise by its angle and its spin', async () => {
    const { draw } = await easel()
    const corners = async (...scene: Parameters<typeof draw>) => {
      const picture = await draw(...scene)
      return [picture.at(24, 24), picture.at(40, 24), picture.at(24, 40), picture.at(40, 40)]
    }
    expect(await corners(<Dot texture={quarters} />)).toEqual([RED, GREEN, BLUE, YELLOW])
    expect(await corners(<Dot texture={quarters} angle={Math.PI / 2} />)).toEqual([GREEN, YELLOW, RED, BLUE])
    expect(await corners(<Dot texture={quarters} spin={-Math.PI} />, 0.5)).toEqual([BLUE, RED, YELLOW, GREEN])
  })

  test('sits on its anchor, and takes the shape of its sprite unless given an aspect', async () => {
    const { draw } = await easel()
    const wide = paintSprite(() => [1, 1, 1, 1], [16, 4])
    expect(edges(await draw(<Dot texture={white} size={1} anchor={[0, 0]} />))).toEqual([32, 16, 48, 32])
    expect(edges(await draw(<Dot texture={wide} />))).toEqual([16, 28, 48, 36])
    expect(edges(await draw(<Dot texture={wide} size={1} aspect={0.5} />))).toEqual([24, 16, 40, 48])
    expect(edges(await draw(<Dot texture={wide} flipbook={{ columns: 4 }} />))).toEqual([16, 16, 48, 48])
  })

  test('points its top along its velocity, drawn out by the distance covered in `stretch` seconds', async () => {
    const { draw } = await easel()
    for (const closedForm of [true, false]) {
      const streak = (
        <Dot texture={white} size={0.5} velocity={[4, 0, 0]} stretch={0.5} closedForm={closedForm} />
      )
      expect(edges(await draw(streak))).toEqual([12, 28, 52, 36])
    }
    const turned = await draw(<Dot texture={quarters} facing="velocity" velocity={[1, 0, 0]} />)
    expect([turned.at(40, 24), turned.at(40, 40)]).toEqual([RED, GREEN])
  })

  test('that flies straight at the camera, or is still, keeps its own shape', async () => {
    const { draw } = await easel(perspective)
    for (const velocity of [[-1, 0, 10] as const, [0, 0, 0] as const]) {
      const picture = await draw(<Dot position={[1, 0, 0]} size={1} velocity={velocity} stretch={1} />)
      expect(edges(picture)).toEqual([40, 24, 56, 40])
    }
  })

  test('upright or flat is drawn as a plane that stands or lies there', async () => {
    const { draw } = await easel({ camera: { position: [4, 5, 4], fov: 25 } })
    const plane = (rotation: [number, number, number]) => (
      <mesh rotation={rotation}>
        <planeGeometry args={[2, 2]} />
        <meshBasicMaterial map={quarters} />
      </mesh>
    )
    const upright = await draw(<Dot texture={quarters} facing="upright" />)
    expect(upright.distanceTo(await draw(plane([0, Math.PI / 4, 0])))).toBeLessThan(0.7)
    const flat = await draw(<Dot texture={quarters} facing="flat" />)
    expect(flat.distanceTo(await draw(plane([-Math.PI / 2, 0, 0])))).toBeLessThan(0.7)
    expect(flat.distanceTo(upright)).toBeGreaterThan(10)
  })

  test('in local space moves and scales with its field', async () => {
    const view = await easel()
    await view.update(<Dot space="local" size={1} />)
    view.run()
    await view.update(<Dot space="local" size={1} position={[1, 0, 0]} scale={2} />)
    expect(edges(view.run())).toEqual([32, 16, 64, 48])
  })
})

describe('curves', () => {
  test('multiply size, colour and opacity by their values at that share of the life', async () => {
    const { draw } = await easel()
    const picture = await draw(
      <Shot
        lifetime={2}
        color={[1, 0.5, 1]}
        sizeOverLife={[0, 2]}
        opacityOverLife={[1, 0.2]}
        colorOverLife={[
          [1, 0, 0],
          [0, 0, 1],
        ]}
        texture={white}
      />,
      0.5,
    )
    expect(edges(picture)).toEqual([24, 24, 40, 40])
    // Linear 0.75 and 0.25 are 225 and 137 in sRGB.
    expectNear(picture.centre, [0.8 * 225, 0, 0.8 * 137, 0.8 * 255])
  })

  test('leave a life with no end alone, and an ended one is not drawn', async () => {
    const { draw } = await easel()
    expect((await draw(<Dot color="red" opacityOverLife={[0, 1]} sizeOverLife={[0, 1]} />)).centre).toEqual(
      RED,
    )
    expect((await draw(<Shot lifetime={0.5} />, 0.5)).centre).toEqual(NOTHING)
  })
})
