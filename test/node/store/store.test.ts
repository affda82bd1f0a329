import { createParticleStore, ParticleConfigError } from 'r3f-particle-kit'
import { expect, test } from 'vitest'

test('patches add up by name, and reset drops one name or all', () => {
  const { getState } = createParticleStore()
  getState().tune('a', { rate: 1, size: 2 })
  getState().tune('a', { rate: 3, size: undefined })
  getState().tune('__proto__', { rate: 4 })
  expect(Object.entries(getState().overrides)).toEqual([
    ['a', { rate: 3, size: 2 }],
    ['__proto__', { rate: 4 }],
  ])
  getState().reset('a')
  expect(Object.keys(getState().overrides)).toEqual(['__proto__'])
  getState().reset()
  expect(Object.keys(getState().overrides)).toEqual([])
})

test('a bad value throws and changes nothing', () => {
  const { getState } = createParticleStore()
  const before = getState()
  expect(() => before.tune('a', { size: 1, rate: -1 })).toThrow('rate: -1')
  expect(() => before.tune('a', null as never)).toThrow(ParticleConfigError)
  expect(() => before.setQuality(NaN)).toThrow('quality: NaN')
  expect(() => before.setTimeScale(-1)).toThrow('timeScale: -1')
  expect(getState()).toBe(before)
})
