import { expect, test } from 'vitest'
import { oneKind } from './one-kind.js'

const smoke = (keys: string, options = {}) =>
  oneKind(`${keys} Name=Smoke InitFn=SmokeInit ExecFn=SmokeExec DrawFn=Smoke MinLifetime=51 MaxLifetime=51`, {
    frames: 4,
    ...options,
  })

test('smoke thickens, then fades and pales until its life is spent', () => {
  const { world, life } = smoke('')
  world.smoke(0, 0, 8)
  const colors = life().map(({ b }) => b)
  expect(colors).toHaveLength(51)
  // Three building ticks: −16 + 1 twice, then 255 − 48 + 1.
  expect(colors.slice(0, 5)).toEqual([0xff4b4b4b, 0xf04c4c4c, 0xe14d4d4d, 0xd04e4e4e, 0xd14f4f4f])
  expect(colors[50]).toBe(0xff7d7d7d)
})

test('a colour is kept, starts invisible and stops paling at white', () => {
  const { world, after } = smoke('')
  world.smoke(0, 0, 8, 0x10fe0080)
  expect(after(0).b).toBe(0xfffe0080)
  expect(after(2).b).toBe(0xe1ff0282)
})

test('it starts half its level higher, rises a pixel a tick and grows by a hundredth', () => {
  const { world, after } = smoke('')
  world.smoke(10, 100, 9)
  const a = expect.closeTo(9 * 1.01 ** 20, 3)
  expect(after(20)).toMatchObject({ y: 76, a, halfWidth: a, halfHeight: a, angle: 0 })
})

test.each([
  ['sinks under a ceiling', (_x: number, y: number) => y < 15, 20.4, 10.1],
  ['shrinks inside rock', () => true, 20, 8.08],
])('it %s', (_, isSolid, y, a) => {
  const { world, after } = smoke('', { isSolid })
  world.createParticle('Smoke', 0, 20, 0, 0, 100)
  expect(after(1)).toMatchObject({ y: expect.closeTo(y, 4), a: expect.closeTo(a, 4) })
})

test.each([
  [40, -1, 3],
  [-100, -4, 0],
])('a wind of %i gives it a drift from %i to %i', (wind, least, most) => {
  const { world } = smoke('', { wind })
  world.castParticles('Smoke', 1000)
  world.tick()
  const drifts = world.snapshot().map(({ vx }) => vx)
  expect([Math.min(...drifts), Math.max(...drifts)]).toEqual([least, most])
})

test('once built, it changes its drift only when its colour is divisible by 12', () => {
  const { world, life } = smoke('MinLifetime=170 MaxLifetime=170')
  world.smoke(0, 0, 8, 0x102031)
  const changes = life().filter((state, age, states) => age > 10 && state.vx !== states[age - 1].vx)
  expect(changes.length).toBeGreaterThan(5)
  expect(changes.filter(({ b }) => (b | 0) % 12 !== 0)).toEqual([])
})

test('lives run from MinLifetime to one short of MaxLifetime', () => {
  const { world } = smoke('MinLifetime=3 MaxLifetime=6')
  world.castParticles('Smoke', 3000)
  const alive = [1, 2, 3, 4, 5].map(() => (world.tick(), Math.round(world.alive / 1000)))
  expect(alive).toEqual([3, 3, 2, 1, 0])
  expect(world.alive).toBe(0)
})

test('a life of 0 underflows instead of ending', () => {
  const { world, after } = smoke('MinLifetime=0 MaxLifetime=0')
  world.smoke(0, 0, 8)
  expect(after(500).age).toBe(500)
})

test('fifteen pictures are common and the last is rare', () => {
  const { world } = smoke('')
  world.castParticles('Smoke', 45_000)
  const counts = Array(16).fill(0)
  for (const { frame } of world.snapshot()) counts[frame]++
  for (const count of counts.slice(0, 15)) expect(Math.abs(count - 3000)).toBeLessThan(250)
  expect(counts[15]).toBeGreaterThan(0)
  expect(counts[15]).toBeLessThan(25)
})

test('a vertical push changes the picture', () => {
  const { world, after } = smoke('')
  world.smoke(0, 0, 8)
  const { frame } = after(0)
  world.pushParticles('Smoke', 0, 10)
  expect(after(1)).toMatchObject({ frame: frame + 1, y: -5 })
})
