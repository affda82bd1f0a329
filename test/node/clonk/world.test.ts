import { describe, expect, test } from 'vitest'
import { createClonkWorld } from '../../../src/clonk/index.js'
import { definitionOf, oneKind } from './one-kind.js'

const image = { width: 8, height: 8 }
const distinct = (values: number[]) => [...new Set(values)].sort((a, b) => a - b)

describe('script functions', () => {
  test('createParticle takes whole pixels and tenths', () => {
    const { world, after } = oneKind('')
    expect(world.createParticle('P', 3.9, -4.9, 15, -5, 25, 0x80ff0000 | 0)).toBe(true)
    expect(after(0)).toMatchObject({ name: 'P', x: 3, y: -4, vx: 1.5, vy: -0.5, a: 2.5, b: 0x80ff0000 })
  })

  test('an unknown name returns false and changes nothing', () => {
    const { world } = oneKind('')
    const calls = [world.createParticle, world.castParticles, world.pushParticles, world.clearParticles]
    expect([...calls.map((call) => call('p')), world.smoke()]).toEqual([false, false, false, false, false])
    expect(world.snapshot()).toEqual([])
  })

  test('castParticles scatters velocity, size and colour over the ranges of the game', () => {
    const { world } = oneKind('')
    world.castParticles('P', 2000, 5, 1, 2, 21, 20, 0x82030010, 0x80000010)
    const all = world.snapshot()
    expect(all.filter(({ x, y }) => x === 1 && y === 2)).toHaveLength(2000)
    expect(new Set(all.map(({ vx, vy }) => `${vx},${vy}`)).size).toBe(36)
    expect(distinct(all.map(({ vy }) => Math.round(vy * 10)))).toEqual([-2, -1, 0, 1, 2, 3])
    expect(distinct(all.map(({ a }) => Math.round(a * 100)))).toEqual(
      Array.from({ length: 11 }, (_, i) => 200 + i),
    )
    expect(distinct(all.map(({ b }) => b))).toEqual([
      0x80000010, 0x80010010, 0x80020010, 0x81000010, 0x81010010, 0x81020010,
    ])
  })

  test('pushParticles reaches one name or all, owned or not', () => {
    const { world } = oneKind('')
    world.define(definitionOf('Name=Q'), image)
    world.createParticle('P', 0, 0, 0, 0, 0, 0, { x: 0, y: 0 })
    world.createParticle('Q')
    world.pushParticles('P', 10, 0)
    world.pushParticles(null, 0, -5)
    expect(world.snapshot()).toMatchObject([
      { vx: 1, vy: -0.5 },
      { vx: 0, vy: -0.5 },
    ])
  })

  test('clearParticles ends the matches of one owner, or the unowned', () => {
    const { world } = oneKind('')
    const owner = { x: 0, y: 0 }
    world.define(definitionOf('Name=Q'), image)
    for (const by of [undefined, owner])
      for (const name of 'PQ') world.createParticle(name, 0, 0, 0, 0, 0, 0, by)
    const left = () => world.snapshot().map(({ id }) => id)
    world.clearParticles('P', owner)
    expect(left()).toEqual([0, 1, 3])
    world.clearParticles()
    expect(left()).toEqual([3])
    world.clearParticles('', owner)
    expect(left()).toEqual([])
  })

  test('a later definition replaces its namesake', () => {
    const { world, after } = oneKind('')
    world.createParticle('P')
    world.define(definitionOf('GravityAcc=500'), image)
    world.createParticle('P')
    expect([world.alive, after(1).vy]).toEqual([1, 1])
  })

  test('particles keep their order and state while the pool grows and wraps', () => {
    const { world } = oneKind('AlphaFade=5')
    for (let i = 0; i < 400; i++) {
      for (let j = 0; j < 3; j++) world.createParticle('P', i, 0, 0, 10, 0, j ? 0xfa000000 : 0)
      world.tick()
    }
    expect(world.snapshot()).toMatchObject(Array.from({ length: 50 }, (_, i) => ({ x: 350 + i, y: 50 - i })))
  })
})

describe('owners', () => {
  test.each([
    [1, { x: 206, y: 50, vx: 4 }],
    [0, { x: 106, y: 50, vx: 1 }],
  ])('with Attach=%i a particle whose owner has moved is at %o', (attach, state) => {
    const { world, after } = oneKind(`Attach=${attach}`)
    const owner = { x: 100, y: 50, vx: 3 }
    world.createParticle('P', 105, 50, 10, 0, 0, 0, owner)
    owner.x = 200
    expect(after(1)).toMatchObject(state)
  })

  test('an attached particle collides, drags and turns by its place and speed in the world', () => {
    const keys = 'Attach=1 VertexCount=1 CollisionFn=Die WindDrift=100 RByV=1'
    const { world, after } = oneKind(keys, { isSolid: (x) => x >= 300 })
    const owner = { x: 100, y: 0, vy: 10 }
    world.createParticle('P', 100, 0, 0, 0, 0, 0, owner)
    expect(after(1)).toMatchObject({ vy: 9, angle: 180 })
    owner.x = 300
    expect(after(1)).toBeUndefined()
  })

  test('particles vanish with their owner', () => {
    const { world } = oneKind('')
    const owners = [0, 1].map((x) => ({ x, y: 0, removed: false }))
    for (const owner of owners) world.castBackParticles('P', 1, 0, 0, 0, 0, 0, 0, 0, owner)
    owners[0].removed = true
    world.tick()
    expect(world.snapshot()).toMatchObject([{ owner: owners[1], back: true }])
  })

  test('an owner is let go with its last particle, so any number may come and go', () => {
    const { world } = oneKind('AlphaFade=255')
    for (let x = 0; x < 70_000; x++) {
      world.tick()
      world.createParticle('P', 0, 0, 0, 0, 0, 0, { x, y: 0 })
    }
    expect(world.snapshot()).toMatchObject([{ owner: { x: 69_999 } }])
  })

  test("of the particles that a tick's script creates, only the unowned run in that tick", () => {
    const { world } = oneKind('')
    world.tick(() => {
      for (const owner of [null, { x: 0, y: 0 }]) world.createParticle('P', 0, 0, 10, 0, 0, 0, owner)
    })
    expect(world.snapshot()).toMatchObject([{ x: 1 }, { x: 0 }])
    world.tick()
    expect(world.snapshot()).toMatchObject([{ x: 2 }, { x: 1 }])
  })
})

describe('the population limit', () => {
  test.each([
    [undefined, 440],
    [130, 300],
    [0, 40],
    [300, 640],
  ])('of MaxCount=300 at effect level %s is %i', (effectLevel, limit) => {
    const { world } = oneKind('MaxCount=300', { effectLevel })
    world.castParticles('P', 1e12)
    expect(world.createParticle('P')).toBe(true)
    expect(world.alive).toBe(limit)
  })

  test('admits all up to half, and then about a quarter', () => {
    const { world } = oneKind('MaxCount=100000', { effectLevel: 130 })
    world.castParticles('P', 50_001)
    expect(world.alive).toBe(50_001)
    world.castParticles('P', 20_000)
    // Room falls as exp(−attempts / 2M).
    expect(Math.abs(world.alive - (100_000 - 50_000 * Math.exp(-0.1)))).toBeLessThan(200)
  })
})

describe('options', () => {
  test('a seed repeats a world, and without one worlds differ', () => {
    const run = (seed?: number) => {
      const { world } = oneKind('', { seed })
      world.castParticles('P', 20, 100)
      return world.snapshot()
    }
    expect(run(1)).toEqual(run(1))
    expect(run(1)).not.toEqual(run(2))
    expect(run()).not.toEqual(run())
  })

  test('the changing wind stays within 70 and moves by 1 every tenth tick towards a new target', () => {
    const world = createClonkWorld({ seed: 3, wind: 'changing' })
    const winds = [world.windAt(0, 0)]
    for (let i = 0; i < 20_000; i++) winds.push((world.tick(), world.windAt(0, 0)))
    expect(distinct(winds.slice(0, 1000))).toHaveLength(1)
    expect(distinct(winds).length).toBeGreaterThan(60)
    expect(Math.max(...winds.map(Math.abs))).toBeLessThanOrEqual(70)
    expect(winds.filter((wind, i) => i && Math.abs(wind - winds[i - 1]) > (i % 10 ? 0 : 1))).toEqual([])
  })

  test('a wind function can shelter a tunnel', () => {
    const { world } = oneKind('WindDrift=100', { wind: (_x, y) => (y > 50 ? 0 : 75) })
    for (const y of [0, 100]) world.createParticle('P', 0, y)
    world.tick()
    expect(world.snapshot()).toMatchObject([{ vx: 0.5 }, { vx: 0 }])
  })

  test('configure keeps the particles, and a refusal changes nothing', () => {
    const { world, after } = oneKind('GravityAcc=100')
    world.createParticle('P')
    world.configure({ gravity: 1 })
    expect(() => world.configure({ gravity: 5, effectLevel: 301 })).toThrow(/effectLevel: 301.*0 to 300/)
    expect(after(1).vy).toBe(1)
  })
})

test.each<[string, () => unknown, RegExp]>([
  ['a misspelt option', () => createClonkWorld({ gravty: 1 } as never), /did you mean "gravity"/],
  ['a width of 0', () => createClonkWorld({ width: 0 }), /width: 0/],
  ['a frame wider than the image', () => oneKind('Face=0,0,9,8'), /Face: a frame 9 pixels wide/],
  [
    'a missing image',
    () => createClonkWorld().define(definitionOf(''), undefined as never),
    /image: undefined/,
  ],
  [
    'a parse result',
    () => createClonkWorld().define({ definition: {} } as never, image),
    /not a particle definition/,
  ],
  [
    'a fractional key',
    () => createClonkWorld().define({ ...definitionOf(''), delay: 0.5 }, image),
    /Delay: 0.5/,
  ],
  ['NaN', () => oneKind('').world.createParticle('P', 0, NaN), /y: NaN/],
  [
    'an owner without a place',
    () => oneKind('').world.createParticle('P', 0, 0, 0, 0, 0, 0, {} as never),
    /owner/,
  ],
])('%s is refused with its cause', (_, call, message) => {
  expect(call).toThrow(message)
})
