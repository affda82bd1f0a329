import { readFileSync } from 'node:fs'
import { createSimulation, parseEffect, serializeEffect, type EffectConfig } from 'r3f-particle-kit/core'
import * as library from 'r3f-particle-kit/presets'
import { afterEach, describe, expect, test, vi } from 'vitest'

afterEach(() => void vi.restoreAllMocks())

/** The name, layers and seconds of each row of the table in docs/presets.md. An endless effect has no seconds. */
const documented = readFileSync(new URL('../../../docs/presets.md', import.meta.url), 'utf8')
  .split(/^## /m)
  .find((section) => section.startsWith('For games and pages'))!
  .split(/^### /m)[0]
  .match(/^\| `.*/gm)!
  .map((row) => {
    const [, name, , layers, plays] = row.split('|')
    const names = (cell: string) => [...cell.matchAll(/`(\w+)`/g)].map(([, word]) => word)
    return { name: names(name)[0] as keyof typeof library, layers: names(layers), seconds: parseFloat(plays) }
  })

function spawned({ layers }: EffectConfig, options: object) {
  const simulation = createSimulation({
    version: 1,
    layers: layers.map((layer) => ({ ...layer, autoPlay: false })),
  })
  return { simulation, play: simulation.spawn({ seed: 1, ...options }) }
}

test('the docs list every effect of the entry, with its layers', () => {
  const layers = Object.entries(library).map(([name, effect]) => [
    name,
    effect.layers.map((layer) => layer.name),
  ])
  expect(Object.fromEntries(layers)).toEqual(
    Object.fromEntries(documented.map((row) => [row.name, row.layers])),
  )
})

describe.each(documented)('$name', ({ name, seconds }) => {
  const effect = library[name]

  test('starts in its first frame, gives no warning, and ends when the docs say or when it is stopped', () => {
    const warn = vi.spyOn(console, 'warn')
    const onComplete = vi.fn()
    const { simulation, play } = spawned(effect, { onComplete })
    simulation.step(1 / 60)
    expect(simulation.alive).toBeGreaterThan(0)
    simulation.step(seconds ? seconds / 2 : 3)
    expect(simulation.alive).toBeGreaterThan(0)
    if (!seconds) play.stop()
    simulation.step(seconds ? seconds / 2 : 10.1)
    expect([simulation.alive, onComplete.mock.calls.length]).toEqual([0, 1])
    expect(warn).not.toHaveBeenCalled()
  })

  test('is moved, turned and scaled as a whole by spawn', () => {
    const after = (options: object) => {
      // Noise and forces are the world's, and are not meant to turn.
      const layers = effect.layers.map((layer) => ({ ...layer, forces: [], noise: null }))
      const { simulation } = spawned({ version: 1, layers }, options)
      simulation.step(0.05)
      return simulation.snapshot()
    }
    const plain = after({})
    const placed = after({ position: [10, 20, 30], direction: [1, 0, 0], scale: 2 })
    expect(placed).toHaveLength(plain.length)
    const errors = plain.map(({ position: [x, y, z] }, i) => {
      const [px, py, pz] = placed[i].position
      return Math.hypot(px - (10 + 2 * y), py - (20 - 2 * x), pz - (30 + 2 * z))
    })
    expect(Math.max(...errors)).toBeLessThan(0.01)
  })

  test('gives the same particles from a file that is well within the limit', () => {
    const text = serializeEffect(effect)
    expect(text.length).toBeLessThan(600_000)
    const [own, saved] = [effect, parseEffect(text)].map((each) => {
      const { simulation } = spawned(each, {})
      simulation.step(0.05)
      return JSON.stringify(simulation.snapshot())
    })
    expect(saved).toBe(own)
  })
})

test('a colour for the whole leaves smoke, stone and scorch marks alone', () => {
  const layers = Object.values(library).flatMap((effect) => effect.layers)
  const grey = layers.filter(({ name }) =>
    ['smoke', 'dust', 'chips', 'grit', 'hole', 'scorch'].includes(name),
  )
  expect(grey.length).toBeGreaterThan(8)
  expect(grey.filter(({ keepColor }) => !keepColor)).toEqual([])
})

test('the drops of a splash end at the water that it was spawned on', () => {
  const layers = library.waterSplash.layers.filter(({ name }) => name === 'drops')
  const { simulation } = spawned({ version: 1, layers }, { position: [3, -7, 0] })
  simulation.step(0.7)
  const heights = simulation.snapshot().map(({ position }) => position[1])
  expect(heights.length).toBeGreaterThan(20)
  expect(heights.length).toBeLessThan(160)
  expect(Math.min(...heights)).toBeGreaterThan(-7.001)
})
