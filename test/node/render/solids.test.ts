import { createSimulation } from 'r3f-particle-kit/core'
import { SphereGeometry } from 'three'
import { expect, test } from 'vitest'
import { createSolid } from '../../../src/features/look/geometry/solids.js'

test('detail multiplies the segments of a round solid', () => {
  expect(createSolid('sphere', 2).index!.count).toBe(new SphereGeometry(1, 48, 24).index!.count)
})

test.each([0, 1.5, 5, '2'])('a detail of %j is refused', (detail) => {
  expect(() => createSimulation({ geometry: { type: 'sphere', detail } } as never)).toThrow(
    'its detail is not a whole number from 1 to 4',
  )
})
