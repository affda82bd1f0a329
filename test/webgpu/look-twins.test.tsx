import * as webgl from 'r3f-particle-kit'
import { getDefault } from 'valibot'
import { expect, test } from 'vitest'
import { fullKit } from '../../src/features/full-kit.js'
import { twinsOf } from '../../src/webgpu/twins.js'
import { mount } from '../browser/support/mount.js'
import { mismatch, sideBySide } from './support/side-by-side.js'

/** Where the renderers agree, only rounding and the odd edge pixel differ. */
const ALIKE = 0.04

/** The user's own GLSL has no twin: on a `WebGPURenderer` it is refused with a warning. */
const GLSL_ONLY = ['shader']

/** These change no picture by themselves; plays.test.tsx and rest.test.tsx have them on both renderers. */
const UNSEEN = ['rest', 'data', 'pickable', 'playFrames']

const folders = import.meta.glob<Record<string, unknown>>('../../src/features/**/index.ts', { eager: true })
const examples = import.meta.glob<object[]>('../../src/features/**/examples.ts', {
  eager: true,
  import: 'examples',
})

const looks = fullKit.features
  .filter((feature) => feature.look && !UNSEEN.includes(feature.name))
  .map((feature) => {
    const [index] = Object.entries(folders).find(
      ([path, exported]) => !path.endsWith('features/index.ts') && exported[feature.name] === feature,
    )!
    return { name: feature.name, feature, examples: examples[index.replace('index.ts', 'examples.ts')] ?? [] }
  })

const camera = { position: [1, 1.5, 4] as const, fov: 50 }
const spray = {
  seed: 3,
  rate: 14,
  speed: [0.6, 1.6],
  size: [0.4, 0.7],
  angle: [0, 6],
  spin: [-2, 2],
  lifetime: [0.9, 1.5],
  color: ['#ff6040', '#40c0ff', '#ffffff'],
} satisfies webgl.EmitterProps

const setting = (
  <>
    <color attach="background" args={['#778']} />
    <ambientLight intensity={0.4} />
    <directionalLight position={[3, 2, 1]} intensity={2} />
    <mesh position={[0, 0, -0.5]}>
      <planeGeometry args={[40, 40]} />
      <meshBasicMaterial color="#778" />
    </mesh>
  </>
)

test('the list has look features to walk', () => {
  expect(looks.map(({ name }) => name)).toEqual(expect.arrayContaining(['flipbook', 'trail']))
})

test.each(looks)('each example of $name changes the picture', async ({ name, feature, examples }) => {
  expect(examples, `${name} needs an examples.ts in its folder`).not.toEqual([])
  const view = await mount(setting, { width: 96, height: 96, linear: true, camera })
  const backdrop = view.run(0)
  let scenes = 0
  const draw = async (config: object) => {
    await view.update(
      <>
        {setting}
        <webgl.Emitter key={scenes++} {...spray} {...config} />
      </>,
    )
    return view.run(1, 30)
  }
  // It may draw for the options of the features that bring it with them.
  const keys = fullKit.features
    .filter((each) => each === feature || (!feature.options && each.requires?.includes(feature)))
    .flatMap((each) => [...Object.values(each.options ?? {}), each.nestedOptions?.({}) ?? {}])
    .flatMap(Object.keys)
  for (const [i, example] of examples.entries()) {
    // Named in full, so that a default which depends on the rest does not turn the feature on again.
    const off = Object.fromEntries(keys.map((key) => [key, getDefault(fullKit.entries[key])]))
    const change = mismatch(await draw({ ...example, ...off }), await draw(example), backdrop)
    expect.soft(change, `example ${i}`).toBeGreaterThan(2 * ALIKE)
  }
})

test.each(looks.filter(({ name }) => !GLSL_ONLY.includes(name)))(
  'the TSL of $name draws what its GLSL draws, on each backend that can run it',
  async ({ feature, examples }) => {
    expect(examples).not.toEqual([])
    const compare = await sideBySide(setting, { camera })
    for (const [i, example] of examples.entries()) {
      const cpuOnly = feature.cpuOnly?.(fullKit.resolve(fullKit.read(example)) as never)
      for (const simulate of cpuOnly ? (['cpu'] as const) : (['cpu', 'gpu'] as const)) {
        const difference = await compare(({ Emitter }, isWebGpu) => (
          <Emitter {...spray} {...example} simulate={isWebGpu ? simulate : 'cpu'} />
        ))
        expect.soft(difference, `example ${i} on the ${simulate}`).toBeLessThan(ALIKE)
      }
    }
  },
)

test.each(GLSL_ONLY)('%s has a warning in place of TSL', (name) => {
  expect(Object.keys((twinsOf(name) as { look: object }).look)).toEqual(['warning'])
})
