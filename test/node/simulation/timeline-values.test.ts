import { createSimulation, type ParticleConfig } from 'r3f-particle-kit/core'
import { describe, expect, test, vi } from 'vitest'
import { expectNear, mean, play } from './support.js'

const SEEDS = Array.from({ length: 200 }, (_, i) => i)

/** The particles after so many seconds, oldest first, each with the time of its birth. */
function born(config: ParticleConfig, seconds: number, hz = 60) {
  const simulation = play(createSimulation({ seed: 1, lifetime: 100, ...config }), seconds, hz)
  return simulation.snapshot().map((particle) => ({ ...particle, time: seconds - particle.age }))
}
const times = (...given: Parameters<typeof born>) => born(...given).map(({ time }) => time)
const numbered = (count: number, time: (k: number) => number) =>
  Array.from({ length: count }, (_, i) => time(i + 1))

describe.each([20, 144])('overDuration at %i frames a second', (hz) => {
  test('under a rising rate, birth k comes when the area under it reaches k', () => {
    const config = { rate: 100, duration: 2, delay: 0.25, overDuration: { rate: [0, 1] } }
    const found = times(config, 3, hz)
    expect(found).toHaveLength(100)
    expectNear(
      found,
      numbered(100, (k) => 0.25 + Math.sqrt(k / 25)),
      1e-5,
    )
  })

  test('a loop plays the curve again, and nothing is born where it is 0', () => {
    const rate = [
      [0, 2],
      [0.5, 2],
      [0.5, 0],
    ] as const
    const found = times({ rate: 10, duration: 1, loop: true, overDuration: { rate } }, 2.75, hz)
    expect(found).toHaveLength(30)
    expectNear(
      found,
      numbered(30, (k) => Math.floor((k - 1) / 10) + (((k - 1) % 10) + 1) / 20),
      1e-5,
    )
  })

  test('a high rate keeps its total, and each birth within a millisecond', () => {
    const found = times({ rate: 20_000, duration: 1, overDuration: { rate: [1, 0.5] } }, 1, hz)
    expect(found).toHaveLength(15_000)
    expectNear(
      found,
      numbered(15_000, (k) => 2 - 2 * Math.sqrt(1 - k / 20_000)),
      1e-3,
    )
  })

  test('speed and lifetime are multiplied as at each birth, in each lap', () => {
    const overDuration = { speed: [1, 3], lifetime: [2, 1] }
    const found = born({ rate: 7, speed: 2, lifetime: 5, duration: 1.5, loop: true, overDuration }, 2.75, hz)
    const shares = numbered(19, (k) => ((k / 7) % 1.5) / 1.5)
    expectNear(
      found.map(({ velocity }) => Math.hypot(...velocity)),
      shares.map((t) => 2 + 4 * t),
      1e-4,
    )
    expectNear(
      found.map(({ lifetime }) => lifetime),
      shares.map((t) => 10 - 5 * t),
      1e-4,
    )
  })

  test('a burst at the start of a lap takes the start of the curve', () => {
    const config = { bursts: [{ count: 1 }], duration: 0.1, loop: true, overDuration: { lifetime: [1, 2] } }
    expectNear(
      born(config, 2, hz).map(({ lifetime }) => lifetime),
      Array(21).fill(100),
      1e-4,
    )
  })
})

describe('overDuration', () => {
  const wave = {
    seed: 4,
    rate: 3000,
    lifetime: 0.2,
    duration: 0.7,
    loop: true,
    overDuration: { rate: [0, 1, 0.2], lifetime: [1, 4] },
  }
  const ages = (config: ParticleConfig) =>
    createSimulation(config)
      .snapshot()
      .map(({ age }) => age)

  test('a seek and a prewarm find the particles that playing does', () => {
    const played = born(wave, 5, 144).map(({ age }) => age)
    expect(played.length).toBeGreaterThan(500)
    const seeking = createSimulation(wave)
    seeking.seek(5)
    for (const found of [seeking.snapshot().map(({ age }) => age), ages({ ...wave, prewarm: 5 })]) {
      expect(found).toHaveLength(played.length)
      expectNear(found, played, 1e-5)
    }
  })

  test('each source has its own blend of two rates', () => {
    const overDuration = { rate: { between: [[1], [3]] } } as const
    const counts = SEEDS.map((seed) => born({ seed, rate: 20, duration: 1, overDuration }, 1, 10).length)
    expect([Math.min(...counts), Math.max(...counts)]).toEqual([20, 59])
  })

  test('emit takes the curves as they are at that moment', () => {
    const simulation = play(createSimulation({ rate: 0, duration: 2, overDuration: { lifetime: [1, 5] } }), 1)
    simulation.emit(1)
    expect(simulation.snapshot()[0].lifetime).toBeCloseTo(6, 4)
  })

  test('an absurd rate fills the pool and no more', () => {
    expect(
      born({ rate: 1e30, capacity: 50, duration: 1, overDuration: { rate: [0, 1e9] } }, 0.5),
    ).toHaveLength(50)
  })

  test('with no duration it warns, and changes nothing', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    expect(born({ rate: 10, overDuration: { rate: [0, 1] } }, 1)).toHaveLength(10)
    expect(warn.mock.calls.join()).toContain('overDuration is not applied')
    warn.mockRestore()
  })
})

describe('ranges on the timeline', () => {
  test('each source draws one rate and one delay, apart from each other', () => {
    const drawn = SEEDS.map((seed) => {
      const [first, second, third] = times({ seed, rate: [10, 30], delay: [0.2, 0.6] }, 1, 10)
      expect(third - second).toBeCloseTo(second - first, 5)
      return { rate: 1 / (second - first), delay: 2 * first - second }
    })
    expect(
      drawn.every(({ rate, delay }) => rate > 9.99 && rate < 30.01 && delay > 0.199 && delay < 0.601),
    ).toBe(true)
    // Each tolerance is four standard errors.
    expectNear([mean(drawn.map(({ rate }) => rate))], [20], 1.7)
    expectNear([mean(drawn.map(({ delay }) => delay))], [0.4], 0.033)
    expectNear([mean(drawn.map(({ rate, delay }) => Number(rate > 20 === delay > 0.4)))], [0.5], 0.15)
  })

  test('a count waits for the delay that was drawn', () => {
    const starts = SEEDS.slice(0, 20).map(
      (seed) => times({ seed, count: 1, lifetime: Infinity, delay: [0.1, 0.9] }, 1, 10)[0],
    )
    expect(new Set(starts).size).toBe(20)
  })

  const bursts = [{ count: [2, 4], probability: 0.25, cycles: 4, interval: 0.01 }] as const
  const firings = (hz: number) => {
    const counts = new Map<number, number>()
    for (const time of times({ bursts, duration: 0.05, loop: true }, 20, hz))
      counts.set(Math.round(100 * time) + 0, (counts.get(Math.round(100 * time)) ?? 0) + 1)
    return counts
  }

  test('each firing of a burst draws its chance, and a whole count with both ends included', () => {
    const counts = [...firings(20).values()]
    expectNear([counts.length], [400], 70)
    expect(new Set(counts)).toEqual(new Set([2, 3, 4]))
    expectNear([mean(counts)], [3], 0.17)
  })

  test('the firings are the same at any frame rate', () => {
    expect(firings(144)).toEqual(firings(20))
  })
})
