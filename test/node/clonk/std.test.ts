import { describe, expect, test } from 'vitest'
import { oneKind } from './one-kind.js'

const near = (value: number) => expect.closeTo(value, 4)

describe('animation', () => {
  test.each([
    [3, 'Delay=2 Repeats=2', '0 0 1 1 2 2 0 0 1 1 2 2'],
    [4, 'Delay=1 Repeats=2 Reverse=1', '0 1 2 3 3 2 0'],
    [5, 'Delay=1 Repeats=1 FadeOutLen=2 FadeOutDelay=2', '0 1 2 3 3 4 4 5'],
    [1, 'Delay=0 AlphaFade=100', '0 0 0'],
    [3, 'Delay=5', '0'],
    [3, 'Delay=1 Repeats=1 FadeOutLen=1', '0 1 2 3'],
    [1, 'Delay=2 Repeats=2 Reverse=1', '0 0 0 0'],
    [2, 'Delay=1 Repeats=1 FadeOutLen=3', '0 1 2 3 4'],
    [3, 'Delay=1 Repeats=1 Face=8,0,8,8', '0 1 2'],
    [3, 'Delay=1 Repeats=2 Face=0,0,0,0', '0 0'],
  ])('%i frames with %s show %s and then die', (frames, keys, shown) => {
    const { world, life } = oneKind(keys, { frames })
    world.createParticle('P')
    expect(
      life()
        .map(({ frame }) => frame)
        .join(' '),
    ).toBe(shown)
  })

  test('without Delay each particle holds one random frame of the loop', () => {
    const { world } = oneKind('FadeOutLen=2', { frames: 6 })
    world.castParticles('P', 200)
    const frames = world.snapshot().map(({ frame }) => frame)
    expect(new Set(frames)).toEqual(new Set([0, 1, 2, 3]))
    world.tick()
    expect(world.snapshot().map(({ frame }) => frame)).toEqual(frames)
  })

  test('with StdInit as ExecFn a particle never moves or dies', () => {
    const { world, after } = oneKind('ExecFn=StdInit Delay=1 AlphaFade=100 GravityAcc=100')
    world.createParticle('P', 3, 4, 10, 10)
    expect(after(50)).toMatchObject({ x: 3, y: 4, age: 0, b: 0xffffff })
  })
})

describe('AlphaFade', () => {
  test.each([
    ['AlphaFade=100', 0, [0x00ffffff, 0x64ffffff, 0xc8ffffff]],
    ['AlphaFade=5', 0xf5102030, [0xf5102030, 0xfa102030]],
  ])('%s adds to the transparency of %i, and 255 kills', (keys, b, colors) => {
    const { world, life } = oneKind(keys)
    world.createParticle('P', 0, 0, 0, 0, 10, b)
    expect(life().map((state) => state.b)).toEqual(colors)
  })

  test('below 0 it is added modulo 256 on the ticks that it divides, and never kills', () => {
    const { world, after } = oneKind('AlphaFade=-3')
    world.tick()
    world.createParticle('P', 0, 0, 0, 0, 10, 0x02ffffff)
    expect([1, 1, 1, 1, 1].map((ticks) => after(ticks).b >>> 24)).toEqual([2, 255, 255, 255, 252])
  })
})

describe('motion', () => {
  test.each([
    [100, undefined, 0.2],
    [-50, undefined, -0.1],
    [50, 1, 0.5],
  ])('GravityAcc=%i under gravity %s moves first and accelerates after', (percent, gravity, g) => {
    const { world, after } = oneKind(`GravityAcc=${percent}`, { gravity })
    world.createParticle('P', 0, 0, 15, -20)
    expect(after(10)).toMatchObject({ x: 15, y: near(-20 + 45 * g), vy: near(-2 + 10 * g) })
  })

  test('WindDrift draws the velocity towards wind / 15 and damps it vertically', () => {
    const { world, after } = oneKind('WindDrift=100', { wind: -60 })
    world.createParticle('P', 0, 0, 0, 30)
    expect(after(10)).toMatchObject({ vx: near(-4 * (1 - 0.9 ** 10)), vy: near(3 * 0.9 ** 10) })
  })

  test.each([
    ['up to 20', 'WindDrift=20', undefined],
    ['inside solid ground', 'WindDrift=100', () => true],
  ])('WindDrift does nothing %s', (_, keys, isSolid) => {
    const { world, after } = oneKind(keys, { wind: 100, isSolid })
    world.createParticle('P', 0, 0, 0, 30)
    expect(after(5)).toMatchObject({ vx: 0, vy: 3 })
  })

  test('RByV=2 keeps a particle in place', () => {
    const { world, after } = oneKind('RByV=2')
    world.createParticle('P', 5, 6, 30, 0)
    expect(after(5)).toMatchObject({ x: 5, y: 6, vx: 3, angle: 90 })
  })
})

describe('collision', () => {
  const isSolid = (_x: number, y: number) => y >= 10

  test.each([
    ['CollisionFn=Bounce', { vx: -1, vy: near(-1.8) }],
    ['CollisionFn=BounceY', { vx: 1, vy: near(-1.8) }],
    ['CollisionFn=Stop', { vx: 0, vy: near(0.2) }],
    ['CollisionFn=', { vx: 1, vy: near(2.2) }],
    ['CollisionFn=StdExec', { vx: 1, vy: near(2.4) }],
  ])('with %s a particle stays put, and gravity still acts', (keys, velocity) => {
    const { world, after } = oneKind(`${keys} VertexCount=1 GravityAcc=100`, { isSolid })
    world.createParticle('P', 0, 8, 10, 20)
    expect(after(1)).toMatchObject({ x: 0, y: 8, ...velocity })
  })

  test.each([
    [0, 10],
    [50, 8],
    [-100, 14],
  ])('VertexY=%i probes that share of the half-width, so Die strikes on tick %i', (vertexY, tick) => {
    const { world, life } = oneKind(`CollisionFn=Die VertexCount=1 VertexY=${vertexY}`, { isSolid })
    world.createParticle('P', 0, 0, 0, 10, 40)
    expect(life()).toHaveLength(tick)
  })

  test.each([
    ['without VertexCount', 'CollisionFn=Die', 10],
    ['at rest', 'CollisionFn=Die VertexCount=1', 0],
  ])('nothing collides %s', (_, keys, ydir) => {
    const { world, after } = oneKind(keys, { isSolid })
    world.createParticle('P', 0, 20, 0, ydir)
    expect(after(10).y).toBe(20 + ydir)
  })
})

describe('the edges of the world', () => {
  const bounded = { width: 30, height: 20 }

  test.each([
    ['right', '', 10, 0, 23],
    ['left', '', -10, 0, 13],
    ['bottom', '', 0, 10, 13],
    ['top', '', 0, -10, 13],
    ['YOff', 'YOff=5', 0, -10, 8],
  ])('end a particle that has wholly passed the %s', (_, keys, xdir, ydir, tick) => {
    const { world, life } = oneKind(keys, bounded)
    world.createParticle('P', 10, 10, xdir, ydir, 20)
    expect(life()).toHaveLength(tick)
  })

  test.each([
    ['on its way in', '', bounded, 10],
    ['with Delay', 'Delay=100 Repeats=1', bounded, -10],
    ['in an unbounded world', '', {}, -10],
  ])('spare a particle %s', (_, keys, options, dir) => {
    const { world, after } = oneKind(keys, options)
    world.createParticle('P', -50, -50, dir, dir, 20)
    expect(after(10).x).toBe(dir - 50)
  })

  test('include a YOff even when the world has no size', () => {
    const { world, life } = oneKind('YOff=-5')
    world.createParticle('P', 0, 0, 0, -10, 20)
    expect(life()).toHaveLength(8)
  })
})

describe('drawing', () => {
  test.each([
    [0, 10, 0, 0],
    [4, 10, 0, 0],
    [1, 0, -10, 0],
    [1, 10, 0, 90],
    [1, 7, 7, 135],
    [1, 0, 10, 180],
    [1, 30, -40, 37],
    [1, 300, -400, 37],
    [1, -10, -10, 315],
    [2, -10, 10, 225],
    [1, 0, 0, 270],
    [3, 0, 0, (23 * 20 + 12 * 30) % 360],
  ])('RByV=%i at velocity (%i, %i) turns by %i degrees', (mode, xdir, ydir, angle) => {
    const { world, after } = oneKind(`RByV=${mode}`)
    world.createParticle('P', 20, 30, xdir, ydir)
    expect(after(0).angle).toBe(angle)
  })

  test('the height is the width times w / h, in whole pixels', () => {
    const { world, after } = oneKind('Face=0,0,8,24')
    world.createParticle('P', 0, 0, 0, 0, 119)
    expect(after(0)).toMatchObject({ halfWidth: 11, halfHeight: 3 })
  })
})
