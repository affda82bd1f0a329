import { createParticleStore } from 'r3f-particle-kit'
import { expect, test } from 'vitest'

test('the weather entry imports with no DOM and exports its three components', async () => {
  const entry = await import('r3f-particle-kit/weather')
  expect(Object.keys(entry).sort()).toEqual(['FlightControls', 'SnowCover', 'VolumetricClouds'])
})

test('weather can be tuned before it mounts, and a bad value is still refused', async () => {
  await import('r3f-particle-kit/weather')
  const store = createParticleStore()
  store.getState().tune('sky', { coverage: 0.3 })
  expect(() => store.getState().tune('sky', { coverage: 7 })).toThrow(
    /^coverage: 7 is not a number from 0 to 1/,
  )
  expect(store.getState().overrides.sky).toEqual({ coverage: 0.3 })
})
