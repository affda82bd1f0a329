// Walks the list of features, so that a new one cannot be left out. test/webgpu does the same for the TSL twins.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createSimulation } from 'r3f-particle-kit/core'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { generatedFiles, listedFeatures } from '../../../scripts/generate/files.mjs'
import { fullKit } from '../../../src/features/full-kit.js'
import { simd } from '../../support/simd-switch.js'
import { expectNear, play } from '../simulation/support.js'

vi.mock('../../../src/simd/step.js', async (original) =>
  (await import('../../support/simd-switch.js')).switched(original),
)
afterEach(() => void vi.restoreAllMocks())

const examplesByPath = import.meta.glob('../../../src/features/**/examples.ts', {
  eager: true,
  import: 'examples',
})

test('every feature folder is in a list', () => {
  const folders = readdirSync('src/features', { recursive: true })
    .map((path) => `src/features/${path}`.replaceAll('\\', '/'))
    .filter((path) => existsSync(`${path}/index.ts`))
  expect(
    listedFeatures()
      .map(({ folder }) => folder)
      .sort(),
  ).toEqual(folders.sort())
})

test('the generated files are up to date; `npm run generate` makes them so', async () => {
  for await (const [path, text] of generatedFiles()) expect(readFileSync(path, 'utf8'), path).toBe(text)
})

function run(config, on: boolean) {
  Object.assign(simd, { on, uses: 0 })
  const simulation = createSimulation({ seed: 3, rate: 90, speed: [0.5, 2], closedForm: false, ...config })
  return play(simulation, 0.7)
    .snapshot()
    .flatMap(({ position, velocity }) => [...position, ...velocity])
}

describe.each(listedFeatures())('$name', ({ name, folder }) => {
  const feature = fullKit.features.find((each) => each.name === name)
  const examples = examplesByPath[`../../../${folder}/examples.ts`] as object[]

  test('has the name that it is exported by, and examples that are valid', () => {
    expect(feature?.name).toBe(name)
    expect(examples?.length, `${folder}/examples.ts`).toBeGreaterThan(0)
    for (const example of examples)
      expect(fullKit.warnings(fullKit.resolve(fullKit.read(example)))).toEqual([])
  })

  if (feature?.look || feature?.reshapeQuad || feature?.createLoader) return
  test('moves particles in SIMD as its reference does, within 0.0005 after 42 steps', () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    for (const example of examples) {
      const reference = run(example, false)
      expectNear(run(example, true), reference, 5e-4)
      // Only the user's own function may keep a field out of SIMD.
      expect(simd.uses > 0, `${folder}/simd.ts ran`).toBe(name !== 'customForce')
      const key = feature.force ? 'forces' : feature.collider && 'colliders'
      if (key) expect(run({ ...example, [key]: [] }, false), 'the example uses it').not.toEqual(reference)
    }
  })
})
