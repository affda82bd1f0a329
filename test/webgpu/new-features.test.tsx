// Features that the kit does not have, and for which no GPU code has been written.
import { Matrix4 } from 'three'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { Kit } from '../../src/config/kit.js'
import * as base from '../../src/features/base.js'
import { defineFeature, defineShape, type Feature } from '../../src/features/define.js'
import { spring } from '../../src/features/forces/spring/index.js'
import type { BirthValue } from '../../src/simulation/birth/spawn-params.js'
import { CpuBackend } from '../../src/simulation/cpu-backend.js'
import { Field } from '../../src/simulation/field.js'
import {
  BLUE_OPACITY,
  HOME,
  MASS,
  RED_GREEN,
  SIZE,
  TURN,
  type Attribute,
} from '../../src/simulation/pool/attributes.js'
import { Pool } from '../../src/simulation/pool/pool.js'
import { Scheduler } from '../../src/simulation/scheduler.js'
import { range, type Vec2 } from '../../src/values/numbers.js'
import { tagged } from '../../src/values/structure.js'
import { GpuBackend } from '../../src/webgpu/gpu-backend.js'
import { GpuSelector } from '../../src/webgpu/selector.js'
import { mountGpu } from './support/mount.js'
import { watchWarnings } from './support/warnings.js'

const HEAT: BirthValue<{ heat: Vec2 }> = { name: 'heat', initial: 5, range: (config) => config.heat }
const WET: BirthValue<{ wet: Vec2 }> = { name: 'wet', range: (config) => config.wet }
const birth = { heat: v.optional(range(), 5), wet: v.optional(range(), 0) }
const kit = new Kit<Feature>([
  ...Object.values(base),
  spring,
  defineFeature('weather', { birth }, { values: [HEAT, WET] }),
  defineFeature(
    'magnet',
    { motion: { magnet: v.optional(v.boolean(), false) } },
    { stepped: (config) => config.magnet },
  ),
  defineShape('spotShape', tagged('spot', {}), { create: () => ({ sample: (point) => void (point.x = 3) }) }),
])

/** Two fields with one seed. Only `field` takes `simulate`; the `reference` stays on the CPU. */
async function fields() {
  const { renderer } = await mountGpu(null)
  const scheduler = new Scheduler()
  const field = new Field(kit, (context) => new GpuSelector(renderer, context))
  const reference = new Field(kit)
  const both = [field, reference]
  for (const each of both) {
    each.attachTo({ matrixWorld: new Matrix4(), onError: console.error })
    scheduler.add(each)
  }
  const run = async (config: object, seconds: number) => {
    for (const each of both) {
      const simulate = each === field ? {} : { simulate: 'cpu' }
      const given = kit.read({ seed: 3, rate: 50, lifetime: 2, simulate: 'gpu', ...config, ...simulate })
      const resolved = kit.resolve(given, each.config)
      each.configure(resolved)
      each.own.configure(resolved, given)
    }
    scheduler.advance(0)
    // Particles that are on their way to the CPU arrive before this read does.
    await field.backend.snapshotAsync()
    scheduler.advance(seconds)
  }
  return { field, reference, run }
}

async function valuesOf(backend: CpuBackend | GpuBackend, attribute: Attribute): Promise<number[]> {
  const pool = backend instanceof CpuBackend ? backend.pool : Object.assign(new Pool(), backend.time)
  if (backend instanceof GpuBackend) (await backend.readBack())(pool)
  const values: number[] = []
  pool.forEach(
    (slot) =>
      pool.lives(slot) &&
      values.push(
        pool.column(attribute)?.[attribute.integer ? 'words' : 'floats'][slot] ?? attribute.initial ?? 0,
      ),
  )
  return values
}

const columnsOf = (backend: unknown): string[] =>
  (backend as GpuBackend).drawData().extraAttributes.map(({ name }) => name)

test('new birth values are drawn as on the CPU, start as `initial` on older particles, and travel with hand-overs', async () => {
  const { field, reference, run } = await fields()
  const springy = { shape: { type: 'box' }, forces: [{ type: 'spring' }] }
  const changes = [
    {},
    { heat: [1, 2] },
    { heat: [1, 2], wet: [7, 9], ...springy },
    { wet: 3, ...springy, simulate: 'cpu' },
    { ...springy },
    { heat: [-2, -1] },
  ]
  for (const change of changes) {
    await run(change, 0.2)
    expect(field.backend).toBeInstanceOf('simulate' in change ? CpuBackend : GpuBackend)
    for (const attribute of [HEAT, WET, ...HOME]) {
      const expected = await valuesOf(reference.backend, attribute)
      expect(await valuesOf(field.backend, attribute)).toEqual(
        expected.map((value) => expect.closeTo(value, 3)),
      )
    }
  }
  const heat = await valuesOf(field.backend, HEAT)
  expect(heat.slice(0, 10)).toEqual(Array(10).fill(5))
  expect(new Set(heat.slice(10, 30).filter((value) => value >= 1 && value < 2)).size).toBe(20)
})

test("the core's optional columns, sizes and colours survive hand-overs both ways", async () => {
  const { field, reference, run } = await fields()
  const styled = { size: [1, 2], mass: [1, 3], angle: 1, spin: 2, opacity: 0.25, color: ['red', 'teal'] }
  for (const change of [{ simulate: 'cpu' }, styled, { simulate: 'cpu' }, {}]) {
    await run(change, 0.2)
    for (const attribute of [SIZE, MASS, TURN, RED_GREEN, BLUE_OPACITY]) {
      const expected = await valuesOf(reference.backend, attribute)
      expect(await valuesOf(field.backend, attribute)).toEqual(
        expected.map((value) => expect.closeTo(value, 4)),
      )
    }
  }
  expect(new Set(await valuesOf(field.backend, MASS)).size).toBe(1 + 10)
})

test('an optional column exists only while a force or a living particle needs it', async () => {
  const { field, run } = await fields()
  await run({}, 0.1)
  expect((field.backend as GpuBackend).drawData().extra).toBeUndefined()
  await run({ wet: 1, forces: [{ type: 'spring' }] }, 0.1)
  expect(columnsOf(field.backend)).toEqual(['homeX', 'homeY', 'homeZ', 'wet'])
  await run({}, 1.9)
  expect(columnsOf(field.backend)).toEqual(['wet'])
  await run({}, 0.2)
  expect((field.backend as GpuBackend).drawData().extra).toBeUndefined()
})

test("a member's replacement has the values that were added after the population was made", async () => {
  const { field, run } = await fields()
  const count = { rate: 0, count: 20, lifetime: 0.3 }
  await run(count, 0.1)
  await run({ ...count, wet: 4 }, 0.5)
  expect(await valuesOf(field.backend, WET)).toEqual(Array(20).fill(4))
})

test.each([
  ['"spot" shape', { shape: { type: 'spot' } }],
  ['magnet', { magnet: true }],
])('a %s with no twin falls back with one warning, and returns when it is gone', async (name, config) => {
  const warnings = watchWarnings()
  const { field, reference, run } = await fields()
  await run(config, 0.5)
  expect(field.backend.snapshot()).toEqual(reference.backend.snapshot())
  expect(warnings()).toEqual([expect.stringContaining(name)])
  await run({}, 0.1)
  expect(field.backend).toBeInstanceOf(GpuBackend)
})

test('an emit from a shape with no twin takes the field to the CPU, and loses no particle', async () => {
  const warnings = watchWarnings()
  const { field, run } = await fields()
  await run({ speed: 0 }, 0.2)
  field.emit(field.own, 4, { shape: { type: 'spot' } })
  await run({ speed: 0 }, 0)
  const places = field.backend.snapshot().map(({ position }) => position[0])
  expect(places.sort()).toEqual([...Array(10).fill(0), 3, 3, 3, 3])
  expect(warnings()).toEqual([expect.stringContaining('"spot" shape')])
})
