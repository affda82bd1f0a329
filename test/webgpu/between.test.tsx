import { expect, test } from 'vitest'
import { keyOf, seedBits } from '../../src/math/random.js'
import { BURST } from '../../src/simulation/birth/batch.js'
import { blendChannel } from '../../src/values/between.js'
import { curve, curveAt } from '../../src/values/curves.js'
import { read } from '../../src/values/structure.js'
import { easel, Shot } from '../browser/look/fixtures.js'
import { sideBySide } from './support/side-by-side.js'

const SEEDS = [1, 2, 3, 4, 5, 6]
const spread = (values: number[]) => Math.max(...values) - Math.min(...values)

test('each particle keeps one blend of two curves, which the CPU knows too', async () => {
  const view = await easel()
  const sizeOverLife = { between: [[0.25], [0.25, 3.25]] } as const
  const blends: number[] = []
  for (const seed of SEEDS) {
    const early = (await view.draw(<Shot seed={seed} lifetime={2} sizeOverLife={sizeOverLife} />, 0.5)).find()
    const late = view.run(0.5).find()
    // The width is 32 pixels × (0.25 + 3 × life × blend).
    const blend = (late.width / 32 - 0.25) / 1.5
    expect(Math.abs(early.width - 32 * (0.25 + 0.75 * blend))).toBeLessThan(3)
    const key = keyOf(keyOf(keyOf(seedBits(seed), 0), BURST), 0)
    const onCpu = curveAt(read(curve(), sizeOverLife)!, 0.5, key, blendChannel('kitSizeOverLife'))
    expect(Math.abs(late.width - 32 * onCpu)).toBeLessThan(2.5)
    blends.push(blend)
  }
  expect(spread(blends)).toBeGreaterThan(0.4)
})

test.each(['color', 'colorOverLife'])('%s lies on the line between its two colours', async (key) => {
  const view = await easel({ linear: true })
  const reds: number[] = []
  for (const seed of SEEDS) {
    const { centre } = await view.draw(<Shot seed={seed} {...{ [key]: { between: ['red', 'cyan'] } }} />, 0.1)
    expect(Math.abs(centre[0] + centre[1] - 255)).toBeLessThan(2)
    expect(centre[2]).toBe(centre[1])
    reds.push(centre[0])
  }
  expect(spread(reds)).toBeGreaterThan(100)
})

test.each(['cpu', 'gpu'] as const)('WebGPURenderer draws the same blends on the %s', async (simulate) => {
  const compare = await sideBySide(<color attach="background" args={['#223']} />)
  const difference = await compare(({ Emitter }, isWebGpu) => (
    <Emitter
      seed={2}
      speed={2}
      size={0.8}
      simulate={isWebGpu ? simulate : 'cpu'}
      color={{ between: ['white', 'orange'] }}
      colorOverLife={{ between: [['red', 'white'], 'cyan'] }}
      opacityOverLife={{ between: [[1], [0.2]] }}
      sizeOverLife={{ between: [[0.3], [1, 2]] }}
      maxSpeed={2}
      maxSpeedOverLife={{ between: [[0.1], [1, 0.5]] }}
    />
  ))
  expect(difference).toBeLessThan(0.04)
})
