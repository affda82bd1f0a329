import type { EmitterProps } from 'r3f-particle-kit/webgpu'
import { expect, test } from 'vitest'
import type { Feature } from '../../src/features/define.js'
import { fullKit } from '../../src/features/full-kit.js'
import { createSpawnParams } from '../../src/simulation/birth/feature.js'
import { twinsOf } from '../../src/webgpu/twins.js'
import { mountGpu } from './support/mount.js'
import { twins } from './support/twins.js'
import { watchWarnings } from './support/warnings.js'

const modules = import.meta.glob<Record<string, unknown>>(
  '../../src/features/{forces,shapes,colliders,motion}/*/{index,examples}.ts',
  { eager: true },
)
const base = { rate: 90, lifetime: [0.6, 1.6], speed: [1, 3], mass: [0.5, 2], closedForm: false } as const

const pathOf = (feature: Feature): string | undefined =>
  Object.keys(modules).find((path) => modules[path][feature.name] === feature)

const simulated = fullKit.features.filter(
  (feature) => feature.force ?? feature.shape ?? feature.collider ?? pathOf(feature),
)

/** Going by what the feature declares and what its folder exports. */
function runsOnGpu(feature: Feature, example: object): boolean {
  const config = fullKit.resolve(fullKit.read(example))
  const own = config.forces.find((force) => fullKit.featureOf('force', force) === feature)
  if (own && !feature.force!.create(own as never).apply) return true
  if (createSpawnParams(fullKit, config).sampler.cpuOnly) return false
  // A collider's law is its own. Another feature may leave that to one which it brings.
  const laws = feature.collider ? [feature] : [feature, ...(feature.requires ?? [])]
  return !feature.cpuOnly?.(config as never) && laws.some(({ name }) => Object.keys(twinsOf(name)).length > 0)
}

function examplesOf(feature: Feature): EmitterProps[] {
  return (
    (modules[pathOf(feature)?.replace('index.ts', 'examples.ts') ?? '']?.examples as EmitterProps[]) ?? []
  )
}

test.each(simulated)(
  '$name gives the particles of the CPU on the GPU, or falls back with one warning',
  async (feature) => {
    const examples = examplesOf(feature)
    expect(examples, 'the examples.ts in its folder').not.toEqual([])
    const warnings = watchWarnings()
    const view = await mountGpu(null)
    for (const [i, example] of examples.entries()) {
      const pair = twins()
      await view.update(<group key={i}>{pair.scene({ ...base, ...example })}</group>)
      if (example.autoPlay === false) pair.both((emitter) => emitter.play())
      view.step(1)
      await pair.agree()
      // Only a field on the GPU has particles that `snapshot` cannot see.
      const onGpu = pair.gpu.current!.snapshot().length === 0
      expect(onGpu).toBe(runsOnGpu(feature, example))
      const aboutGpu = warnings().filter((text) => /gpu/i.test(text))
      expect(aboutGpu).toEqual([expect.stringContaining(onGpu ? 'snapshotAsync()' : 'falls back to the CPU')])
    }
  },
)
