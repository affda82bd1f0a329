import type { EffectConfig, ParticleConfig } from 'r3f-particle-kit'
import { expect, test } from 'vitest'
import presets from '../../fixtures/released/presets.json'
import views from '../../fixtures/released/views.json'
import { drawPreset, SIDE, type View } from './draw-preset.js'

const configs = presets as unknown as Record<string, ParticleConfig | EffectConfig>
const urls = import.meta.glob<string>('../../fixtures/released/pictures/*.png', {
  eager: true,
  import: 'default',
})

/** A byte may be off by this much, which is rounding in a stack of blended quads. */
const BYTE_TOLERANCE = 4
/** This many pixels may be off by more, as where the edge of a quad crosses a pixel's centre. */
const MAX_WRONG_PIXELS = 10

async function loadPixels(name: string): Promise<Uint8ClampedArray> {
  const response = await fetch(urls[`../../fixtures/released/pictures/${name}.png`])
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d')!
  context.drawImage(await createImageBitmap(await response.blob()), 0, 0)
  return context.getImageData(0, 0, SIDE, SIDE).data
}

test.each(Object.entries(views))('%s looks as it did in 0.1.0', async (name, view) => {
  const { data } = await drawPreset(configs[name.replace('-late', '')], view as View)
  const expected = await loadPixels(name)
  let wrongPixels = 0
  for (let at = 0; at < expected.length; at += 4) {
    if ([0, 1, 2, 3].some((i) => Math.abs(data[at + i] - expected[at + i]) > BYTE_TOLERANCE)) wrongPixels++
  }
  expect(wrongPixels).toBeLessThanOrEqual(MAX_WRONG_PIXELS)
})
