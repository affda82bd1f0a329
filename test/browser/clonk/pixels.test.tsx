import { registerDrawFunction } from 'r3f-particle-kit/clonk'
import { expect, test } from 'vitest'
import { about, BLUE, CLEAR, GREEN, png, RED, source, stage, WHITE } from './stage.js'

const QUARTERS = png(['#f00', '#0f0'], ['#00f', '#fff'])
const SMOKE = 'Name=Smoke InitFn=SmokeInit ExecFn=SmokeExec DrawFn=Smoke Face=0,0,8,8 MinLifetime=255'

test('frames are cut from Face and play without bleeding, and the one past the image is not drawn', async () => {
  const sheet = png(['#fff', '#fff', '#fff', '#fff'], ['#f00', '#0f0', '#00f', '#ff0'])
  const { world, draw } = await stage({
    src: source('Face=0,8,8,8,-1,-1 Delay=1 Repeats=1 FadeOutLen=1', sheet),
  })
  world.createParticle('P', 32, 32, 0, 0, 200)
  for (const color of [RED, GREEN, BLUE, [255, 255, 0, 255]]) {
    const found = draw().find((pixel) => String(pixel) === String(color))
    expect(found).toMatchObject({ count: 1600, left: 12, top: 12 })
    world.tick()
  }
  expect([world.alive, draw().find().count]).toEqual([1, 0])
})

test('a tall frame draws wide, and nothing appears below a pixel', async () => {
  const { world, draw } = await stage({ src: source('Face=0,0,8,16', png(['#fff'], ['#fff'])) })
  world.createParticle('P', 20, 40, 0, 0, 119)
  world.createParticle('P', 50, 10, 0, 0, 19)
  expect(draw().find()).toMatchObject({ left: 9, width: 22, top: 35, height: 10 })
})

test('a sprite stands upright when it flies up, and turns clockwise with its heading', async () => {
  const { world, draw } = await stage({ src: source('RByV=2', QUARTERS) })
  const clockwiseFromTopLeft = (xdir: number, ydir: number) => {
    world.clearParticles()
    world.createParticle('P', 32, 32, xdir, ydir, 160)
    const picture = draw()
    return [picture.at(24, 24), picture.at(40, 24), picture.at(40, 40), picture.at(24, 40)]
  }
  expect(clockwiseFromTopLeft(0, -10)).toEqual([RED, GREEN, WHITE, BLUE])
  expect(clockwiseFromTopLeft(10, 0)).toEqual([BLUE, RED, GREEN, WHITE])
  expect(clockwiseFromTopLeft(0, 0)).toEqual([GREEN, WHITE, BLUE, RED])
})

test('b multiplies the stored bytes and subtracts from alpha, whatever the tone mapping', async () => {
  const src = [source('', png(['rgb(200 100 50)'])), source('Name=Thin', png(['rgb(255 255 255 / 0.6)']))]
  const { world, draw } = await stage({ src }, null, { flat: false })
  world.createParticle('P', 10, 10, 0, 0, 50, 0x0080ff40)
  world.createParticle('Thin', 30, 10, 0, 0, 50, 0x33ffffff)
  world.createParticle('Thin', 50, 10, 0, 0, 50, 0xa0ffffff)
  const picture = draw()
  expect(picture.at(10, 10)).toEqual(about(100, 100, 13, 255))
  expect(picture.at(30, 10)).toEqual(about(102, 102, 102, 102))
  expect(picture.at(50, 10)).toEqual(CLEAR)
})

test('normal blending mixes by opacity and Additive adds, in one draw call a definition', async () => {
  const src = [source(), source('Name=Glow Additive=1')]
  const { world, draw, view } = await stage({ src }, <color attach="background" args={['#646464']} />)
  world.createParticle('P', 10, 10, 0, 0, 50, 0x80c80000)
  world.createParticle('Glow', 30, 10, 0, 0, 50, 0x80c80000)
  for (const name of ['P', 'Glow']) world.castParticles(name, 100, 0, 50, 50, 20, 20)
  const picture = draw()
  expect(picture.at(10, 10)).toEqual(about(150, 50, 50, 255))
  expect(picture.at(30, 10)).toEqual(about(200, 100, 100, 255))
  expect(view.state.gl.info.render).toMatchObject({ calls: 2, triangles: 2 * 202 })
})

test('older particles cover newer ones', async () => {
  const { world, draw } = await stage({ src: source() })
  for (const b of [0xff0000, 0x00ff00]) world.createParticle('P', 32, 32, 0, 0, 50, b)
  expect(draw().centre).toEqual(RED)
})

test('owned particles lie either side of their owner and under the unowned, and attached ones follow at once', async () => {
  const body = (
    <mesh>
      <planeGeometry args={[1, 1]} />
      <meshBasicMaterial color="#fff" />
    </mesh>
  )
  const { world, draw } = await stage({ src: source('Attach=1') }, body)
  const owner = { x: 32, y: 32 }
  world.createParticle('P', 32, 32, 0, 0, 120, 0xff0000, owner, true)
  world.createParticle('P', 32, 32, 0, 0, 40, 0x00ff00, owner)
  world.createParticle('P', 32, 32, 0, 0, 20, 0x0000ff)
  const picture = draw()
  expect([32, 35, 38, 42].map((x) => picture.at(x, 32))).toEqual([BLUE, GREEN, WHITE, RED])
  owner.x = 10
  expect(draw().at(10, 32)).toEqual(GREEN)
})

test('a bounded world clips at x = 0 and at YOff', async () => {
  const { world, draw, view, change } = await stage({ src: source('YOff=30'), width: 100, height: 100 })
  view.state.camera.position.x = -2
  world.createParticle('P', 0, 32, 0, 0, 100)
  expect(draw().find()).toMatchObject({ left: 32, right: 42, top: 30, bottom: 42 })
  await change({ width: undefined })
  expect(draw().find().left).toBe(22)
})

test('Parallaxity takes its share of the scroll, from the camera or from the prop', async () => {
  const { world, draw, view, change } = await stage({ src: source('Parallaxity=50,25') })
  world.createParticle('P', 32, 32, 0, 0, 20)
  expect(draw().find()).toMatchObject({ left: 30, top: 30 })
  view.state.camera.position.set(1, -1, 10)
  expect(draw().find()).toMatchObject({ left: 30 - 8, top: 30 - 4 })
  await change({ scroll: { x: 0, y: 0 } })
  expect(draw().find()).toMatchObject({ left: 30 - 16, top: 30 - 16 })
})

test('smoke shows column kind div 4 and row kind mod 4, and ignores Additive and YOff', async () => {
  const cells = [0, 1, 2, 3]
  const sheet = png(...cells.map((row) => cells.map((column) => `rgb(${80 * column} ${80 * row} 0)`)))
  const src = source(`${SMOKE} Additive=1 YOff=64`, sheet)
  const { world, draw } = await stage({ src }, <color attach="background" args={['#00f']} />)
  world.createParticle('Smoke', 32, 46, 0, 0, 250, 0xffffff)
  for (let i = 0; i < 14; i++) world.tick()
  for (const kind of [6, 13]) {
    world.pushParticles('Smoke', 0, 10 * (kind - world.snapshot()[0].frame))
    const { x, y, b } = world.snapshot()[0]
    const opacity = 1 - (b >>> 24) / 255
    const [red, green] = [Math.floor(kind / 4), kind % 4].map((cell) => 80 * cell * opacity)
    expect(draw().at(x, y)).toEqual(about(red, green, 255 * (1 - opacity), 255))
  }
})

test('a registered DrawFn picks the cell, the place and the colour', async () => {
  registerDrawFunction('Corner', (_particle, sprite) => {
    Object.assign(sprite, { column: 1, row: 1, offsetX: 20, color: 0x00ff00 })
  })
  const { world, draw } = await stage({ src: source('DrawFn=Corner Face=0,0,8,8', QUARTERS) })
  world.createParticle('P', 12, 32, 0, 0, 50)
  expect(draw().centre).toEqual(GREEN)
})

test('pixelated magnifies without filtering', async () => {
  const { world, draw, change } = await stage({ src: source('', QUARTERS) })
  world.createParticle('P', 32, 32, 0, 0, 320)
  expect(draw().at(31, 8)[1]).toBeGreaterThan(50)
  await change({ pixelated: true })
  expect(draw().at(31, 8)).toEqual(RED)
})

test('each sprite keeps its own place while the buffers grow', async () => {
  const { world, draw } = await stage({ src: source('MaxCount=5000') })
  for (let i = 0; i < 1024; i++) {
    world.createParticle('P', 1 + 2 * (i % 32), 1 + 2 * (i >> 5), 0, 0, 10)
    if (i % 300 === 0) expect(draw().find().count).toBe(4 * (i + 1))
  }
  expect(draw().find().count).toBe(64 * 64)
})
