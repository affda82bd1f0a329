import {
  createSimulation,
  parseEffect,
  serializeEffect,
  type EffectConfig,
  type EffectLayer,
} from 'r3f-particle-kit/core'
import { importEffects, type ImportedEffect } from 'r3f-particle-kit/import'
import { expect } from 'vitest'
import { file, system, type Files, type SystemOptions } from '../../support/import/unity-files.js'

export interface Converted extends ImportedEffect {
  effect: EffectConfig
  /** The last. */
  layer: EffectLayer
  /** Each note as "kind setting". */
  noted: string[]
}

/** The one effect of a file, as it is after being written and read again. */
export async function convert(
  content: Files[string],
  others: Files = {},
  name = 'Assets/Fx.prefab',
): Promise<Converted> {
  const results = await importEffects(content, name, others)
  expect(results.map(({ error }) => error)).toEqual([undefined])
  const effect = parseEffect(serializeEffect(results[0].effect!))
  const noted = results[0].notes.map(({ kind, setting }) => `${kind} ${setting}`)
  return { ...results[0], effect, layer: effect.layers.at(-1)!, noted }
}

export const convertSystem = (options: SystemOptions, others?: Files): Promise<Converted> =>
  convert(file(system(options)), others)

export function play({ effect }: Pick<Converted, 'effect'>, seconds: number) {
  const simulation = createSimulation({ ...effect, seed: 1 })
  simulation.step(seconds)
  return simulation
}

export const particlesOf = async (options: SystemOptions, seconds: number) =>
  play(await convertSystem(options), seconds).snapshot()

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length

/** The mean and the standard deviation along each axis. */
export function cloudOf(places: readonly (readonly number[])[]): { centre: number[]; spread: number[] } {
  const centre = [0, 1, 2].map((axis) => meanOf(places.map((place) => place[axis])))
  const spread = centre.map((middle, axis) =>
    Math.sqrt(meanOf(places.map((place) => (place[axis] - middle) ** 2))),
  )
  return { centre, spread }
}

export function expectNear(
  actual: readonly number[],
  expected: readonly number[],
  tolerance = 0.01,
  what = '',
): void {
  expect(actual).toHaveLength(expected.length)
  const worst = Math.max(...expected.map((value, i) => Math.abs(actual[i] - value)))
  expect(worst, `${what} [${actual}] against [${expected}]`).toBeLessThanOrEqual(tolerance)
}

/** A written curve at `t`. */
export function curveAt(curve: unknown, t: number): number {
  const written = curve as (number | number[])[]
  const keys = written.map((key, i) => (typeof key === 'number' ? [i / (written.length - 1) || 0, key] : key))
  const next = keys.findIndex(([time]) => time > t)
  if (next <= 0) return keys.at(next)![1]
  const [[from, a], [to, b]] = [keys[next - 1], keys[next]]
  return a + ((b - a) * (t - from)) / (to - from)
}
