import { Effect, Emitter, ParticleField, presets, sparkSprite } from 'r3f-particle-kit'
import type { ReactNode } from 'react'
import { Color } from 'three'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'
import type { Picture, Pixel } from '../support/picture.js'

/** Fiber's defaults: ACES tone mapping, and a 75° camera at [0, 0, 5]. */
const asInAnApp = (scene: ReactNode) =>
  mount(scene, { width: 240, height: 240, flat: false, camera: { position: [0, 0, 5] } })
/** 40 pixels a unit, with the origin at the middle of the picture's 160. */
const close = (scene: ReactNode) =>
  mount(scene, {
    width: 160,
    height: 160,
    flat: false,
    orthographic: true,
    camera: { position: [0, 0, 10], zoom: 40 },
  })

function meanOfRows(picture: Picture, top: number, bottom: number): Pixel {
  const pixels: Pixel[] = []
  for (let y = top; y < bottom; y++) for (let x = 0; x < picture.width; x++) pixels.push(picture.at(x, y))
  const cover = pixels.reduce((sum, pixel) => sum + pixel[3], 0) / 255
  return [0, 1, 2]
    .map((part) => pixels.reduce((sum, pixel) => sum + pixel[part], 0) / cover)
    .concat(cover) as Pixel
}

test.each(Object.keys(presets) as (keyof typeof presets)[])(
  '%s shows on black and on white, with no lights and no warning',
  async (name) => {
    const complaints = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')]
    const view = await asInAnApp(<Effect preset={name} seed={1} />)
    for (const shade of [0, 255]) {
      view.state.scene.background = new Color(shade / 255, shade / 255, shade / 255)
      const seen = view
        .run(0.2, 30)
        .find((pixel) => pixel.slice(0, 3).some((byte) => Math.abs(byte - shade) > 24))
      expect(seen.count).toBeGreaterThan(50)
    }
    const said = complaints.flatMap((spy) => spy.mock.calls.map(([first]) => String(first)))
    expect(said.filter((message) => !message.includes('THREE.Clock'))).toEqual([])
  },
)

test.each(['rain', 'snow', 'dust', 'fountain'] as const)(
  '%s marks a hundredth of the picture against a blue sky, and against sunlit ground',
  async (name) => {
    const view = await asInAnApp(<Effect preset={name} seed={1} />)
    for (const daylight of [
      [160, 198, 240],
      [146, 138, 126],
    ]) {
      view.state.scene.background = new Color(`rgb(${daylight})`)
      const seen = view
        .run(0.1, 30)
        .find((pixel) => daylight.some((byte, i) => Math.abs(pixel[i] - byte) > 24))
      expect(seen.count).toBeGreaterThan(240 ** 2 / 100)
    }
  },
)

test('the clouds of the explosion stay above its origin, so that a floor there does not cut them', async () => {
  const layers = presets.explosion.layers.filter(({ name }) => /^(dust|smoke|fireball|core)$/.test(name))
  const view = await close(<Effect preset={{ version: 1, layers }} seed={1} />)
  for (const seconds of [0.1, 0.3, 0.8]) {
    const picture = view.run(seconds, 30)
    const [above, below] = [meanOfRows(picture, 0, 80)[3], meanOfRows(picture, 80, 160)[3]]
    expect(above).toBeGreaterThan(1000)
    expect(below).toBeLessThan(above / 100)
  }
})

test('fire is yellow and broad at its core, and red and narrow at its tips', async () => {
  const view = await close(<Emitter preset="fire" seed={1} position-y={-1.5} />)
  for (let look = 0; look < 4; look++) {
    const picture = view.run(0.37, 30)
    const { top, bottom, height } = picture.find()
    const quarter = Math.round(height / 4)
    const [tipRed, tipGreen, , tipCover] = meanOfRows(picture, top, top + quarter)
    const [red, green, , cover] = meanOfRows(picture, bottom - 2 * quarter, bottom - quarter)
    expect(red).toBeGreaterThan(220)
    expect(green / red).toBeGreaterThan(0.65)
    expect(tipGreen / tipRed).toBeLessThan(0.6)
    expect(tipCover).toBeLessThan(cover / 2)
  }
})

test.each([
  'fire',
  'smoke',
  'sparks',
  'embers',
  'magic',
  'confetti',
  'fireflies',
  'portal',
  'campfire',
  'explosion',
] as const)('%s turns green when its colour is overridden', async (name) => {
  const view = await close(<Effect preset={name} seed={1} color="#0a2" />)
  const [red, green, blue] = meanOfRows(view.run(0.4, 30), 0, 160)
  expect(green).toBeGreaterThan(1.15 * Math.max(red, blue))
})

test.each(['fire', 'smoke', 'portal'] as const)(
  '%s in a moved parent of half the scale is the same picture at half the size',
  async (preset) => {
    const whole = (await close(<Emitter preset={preset} seed={1} />)).run(0.5, 30)
    const view = await close(
      <group position={[30, 20, 0]} scale={0.5}>
        <Emitter preset={preset} seed={1} />
      </group>,
    )
    Object.assign(view.state.camera, { zoom: 80 }).updateProjectionMatrix()
    view.state.camera.position.set(30, 20, 10)
    expect(whole.find().count).toBeGreaterThan(500)
    expect(view.run(0.5, 30).distanceTo(whole)).toBeLessThan(0.1)
  },
)

test('200 torches in one field are one draw call, and each burns in its own place', async () => {
  const spots = Array.from(
    { length: 200 },
    (_, i) => [(i % 20) * 0.2 - 1.9, Math.floor(i / 20) * 0.4 - 1.9, 0] as const,
  )
  const view = await close(
    <ParticleField preset="fire" seed={1}>
      {spots.map((spot) => (
        <Emitter key={String(spot)} position={spot} scale={0.12} />
      ))}
    </ParticleField>,
  )
  const picture = view.run(0.1, 30)
  const red = ([x, y]: readonly number[], above: number) => picture.at(80 + 40 * x, 80 - 40 * (y + above))[0]
  expect(view.state.gl.info.render.calls).toBe(1)
  expect(spots.filter((spot) => red(spot, 0.07) < 100 || red(spot, 0.35) > 100)).toEqual([])
})

test('a piece of confetti turns edge-on and back as it falls', async () => {
  const still = { rate: 0, prewarm: 0, bursts: [{ count: 1 }], speed: 0, forces: [], size: 1 }
  const view = await close(<Emitter preset="confetti" seed={1} {...still} />)
  const areas = Array.from({ length: 10 }, () => view.run(1 / 24, 24).find().count)
  expect(Math.min(...areas)).toBeGreaterThan(0)
  expect(Math.max(...areas)).toBeGreaterThan(2 * Math.min(...areas))
})

test('a texture given to a preset that plays a sheet is drawn whole', async () => {
  const texture = sparkSprite()
  const draw = async (props: object) =>
    (await close(<Emitter preset="fire" seed={1} texture={texture} {...props} />)).run(0.2, 30)
  const whole = await draw({ flipbook: null })
  expect(whole.find().count).toBeGreaterThan(500)
  expect((await draw({})).distanceTo(whole)).toBe(0)
})
