import { Effect, type EffectConfig } from 'r3f-particle-kit'
import { parseEffect, serializeEffect } from 'r3f-particle-kit/core'
import { slash } from 'r3f-particle-kit/presets'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'

const show = (effect: EffectConfig) =>
  mount(<Effect effect={effect} seed={1} time={0.12} scale={2} />, { width: 96, height: 96 })

test('an effect with paintings is drawn in its first frame, and the same from its file', async () => {
  const painted = (await show(slash)).run(1 / 60)
  expect(painted.find().count).toBeGreaterThan(200)
  const saved = await show(parseEffect(serializeEffect(slash)))
  await vi.waitFor(() => expect(saved.run(1 / 60).distanceTo(painted)).toBeLessThan(0.05), {
    timeout: 20_000,
  })
})

test('a painter that throws is reported, and the scene goes on', async () => {
  const onError = vi.fn()
  const paint = () => {
    throw new Error('out of paint')
  }
  const layers = [{ name: 'dot', count: 1, size: 2, texture: { paint, size: 4 } }]
  const view = await mount(<Effect effect={{ version: 1, layers }} onError={onError} />)
  expect(view.run(0.1).find().count).toBeGreaterThan(0)
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual(['texture: out of paint'])
})
