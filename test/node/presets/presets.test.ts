import { readFileSync } from 'node:fs'
import { presets, type EffectConfig, type ParticleConfig } from 'r3f-particle-kit'
import { createSimulation } from 'r3f-particle-kit/core'
import { afterEach, describe, expect, test, vi } from 'vitest'
import released from '../../fixtures/released/presets.json'

const prewarmed = [
  'fire',
  'smoke',
  'embers',
  'rain',
  'snow',
  'dust',
  'stars',
  'fireflies',
  'bubbles',
  'portal',
] as const
const triggered = ['sparks', 'confetti', 'magic'] as const
const seeded = ({ layers }: EffectConfig): EffectConfig => ({
  version: 1,
  layers: layers.map((layer, seed) => ({ ...layer, seed })),
})

afterEach(() => void vi.restoreAllMocks())

/** The names in backticks in each cell of each row of the table under a heading of docs/presets.md. */
function documented(heading: string): string[][][] {
  const page = readFileSync(new URL('../../../docs/presets.md', import.meta.url), 'utf8')
  const section = page.split(/^## /m).find((text) => text.startsWith(heading))!
  return section.match(/^\| `.*/gm)!.map((row) =>
    row
      .split('|')
      .slice(1)
      .map((cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name)),
  )
}

test('every documented preset is there with its documented layers, and every preset is documented', () => {
  const inDocs = [
    ...documented('One layer').map(([[name]]) => [name, undefined]),
    ...documented('Several layers').map(([[name], layers]) => [name, layers]),
  ]
  const inKit = Object.entries(presets).map(([name, preset]) => [
    name,
    (preset as EffectConfig).layers?.map((layer) => layer.name),
  ])
  expect(Object.fromEntries(inKit)).toStrictEqual(Object.fromEntries(inDocs))
})

describe.each(Object.entries(presets))('%s', (_name, preset) => {
  test('comes through JSON unchanged and needs neither lights nor GLSL', () => {
    expect(JSON.parse(JSON.stringify(preset))).toStrictEqual(preset)
    expect(JSON.stringify(preset)).not.toMatch(/"(lit|shader|geometry)":/)
  })

  test('has particles from its first frame and gives no warning', () => {
    const warn = vi.spyOn(console, 'warn')
    const simulation = createSimulation(preset)
    simulation.step(1 / 60)
    expect(simulation.alive).toBeGreaterThan(0)
    simulation.step(2)
    expect(warn).not.toHaveBeenCalled()
  })
})

test.each(prewarmed)(
  '%s starts with rate × mean lifetime particles, and keeps that many, at any rate',
  (preset) => {
    const lives = [(presets[preset] as ParticleConfig).lifetime].flat() as number[]
    const meanLife = (lives[0] + lives.at(-1)!) / 2
    const simulation = createSimulation({ preset, rate: 1000 / meanLife, seed: 1 })
    for (const seconds of [0, 3]) {
      simulation.step(seconds)
      expect(Math.abs(simulation.alive - 1000)).toBeLessThan(80)
    }
  },
)

test.each(triggered)('%s starts empty, so a burst at time 0 is seen whole', (preset) => {
  const simulation = createSimulation({ preset, rate: 0, bursts: [{ count: 50 }] })
  simulation.step(0.01)
  expect(simulation.snapshot().map(({ age }) => age)).toEqual(new Array(50).fill(expect.closeTo(0.01, 4)))
})

test('the fountain keeps 500 drops above its nozzle, launched at the classic speeds under a gravity of 9', () => {
  expect(presets.fountain).toMatchObject({ size: 0.5 })
  expect(presets.fountain).not.toHaveProperty('color')
  const simulation = createSimulation({ preset: 'fountain', seed: 1 })
  const launches: number[][] = []
  for (let look = 0; look < 10; look++) {
    simulation.step(0.7)
    const drops = simulation.snapshot()
    expect(drops).toHaveLength(500)
    expect(Math.min(...drops.map(({ position }) => position[1]))).toBeGreaterThan(-1e-3)
    launches.push(...drops.map(({ velocity: [x, y, z], age }) => [x, y + 9 * age, z]))
  }
  const classic = [
    [-3, 2.4],
    [5.925, 10.725],
    [-3, 2.4],
  ]
  classic.forEach(([least, most], axis) => {
    const speeds = launches.map((launch) => launch[axis])
    expect(Math.min(...speeds)).toBeCloseTo(least, 1)
    expect(Math.max(...speeds)).toBeCloseTo(most, 1)
  })
})

test('the explosion is over within three seconds, says so once, and plays again on restart', () => {
  const onComplete = vi.fn()
  const simulation = createSimulation({ ...seeded(presets.explosion), onComplete })
  simulation.step(1)
  expect(onComplete).not.toHaveBeenCalled()
  simulation.step(2)
  expect([simulation.alive, onComplete.mock.calls.length]).toEqual([0, 1])
  simulation.restart()
  simulation.step(0.1)
  expect(simulation.alive).toBeGreaterThan(100)
})

test('a colour given to an effect leaves its smoke, dust and debris as they are', () => {
  const kept = ({ layers }: EffectConfig) => layers.filter((layer) => layer.keepColor).map(({ name }) => name)
  expect(kept(presets.explosion)).toEqual(['dust', 'streamers', 'debris', 'smoke'])
  expect(kept(presets.campfire)).toEqual(['smoke'])
})

test('every layer that was released is still there, and a preset of one layer still has one', () => {
  const layersOf = (preset: object) => (preset as EffectConfig).layers?.map(({ name }) => name)
  for (const [name, preset] of Object.entries(released)) {
    const [then, now] = [preset, presets[name as keyof typeof presets]].map(layersOf)
    expect(now, name).toEqual(then && expect.arrayContaining(then))
  }
})

test('there is always a firework in the air', () => {
  const simulation = createSimulation(seeded(presets.fireworks))
  for (let look = 0; look < 20; look++) {
    expect(simulation.snapshot().filter(({ position }) => position[1] > 1).length).toBeGreaterThan(100)
    simulation.step(0.25)
  }
})
