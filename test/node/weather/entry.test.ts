import { expect, test } from 'vitest'

test('the weather entry imports with no DOM and exports its three components', async () => {
  const entry = await import('r3f-particle-kit/weather')
  expect(Object.keys(entry).sort()).toEqual(['FlightControls', 'SnowCover', 'VolumetricClouds'])
})
