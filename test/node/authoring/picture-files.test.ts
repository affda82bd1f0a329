import { createSimulation, parseEffect, serializeEffect, type ParticleConfig } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'

test('blends, ranges and nested pictures come back from a file as they were written', () => {
  const layer = {
    name: 'a',
    rate: [5, 9],
    bursts: [{ count: [1, 3], probability: 0.5 }],
    color: { between: ['red', [0, 2, 0]] },
    sizeOverLife: { between: [[0, 1], [[0.5, 2]]] },
    mask: { texture: { sprite: 'star' }, uv: { scroll: [1, 0] } },
    dissolve: { texture: 'burn.png', edgeColor: { between: ['red', ['white', 'blue']] } },
    flipbook: { rows: 2, row: 'random', frameOverLife: [1, 0] },
  } as const
  expect(parseEffect(serializeEffect({ version: 1, layers: [layer] })).layers).toEqual([layer])
})

test.each([
  [{ sizeOverLife: { between: [[1]] } }, /^sizeOverLife: .* is not a curve.*between/],
  [{ sizeOverLife: { between: [[1], [-1]] } }, /^sizeOverLife: .* is not a curve/],
  [{ sizeOverLife: { between: [[1], { between: [[1], [2]] }] } }, /^sizeOverLife: .* is not a curve/],
  [{ colorOverLife: { between: ['red', null] } }, /^colorOverLife: .* is not a colour/],
  [{ color: { between: ['red', 'blue'], by: 2 } }, /^color: .*with two colours/],
  [{ bursts: [{ count: [3, 1] }] }, /^bursts\[0\]\.count: .*min ≤ max/],
  [{ mask: { texture: { sprite: 'starr' } } }, /^mask\.texture: .*did you mean "star"/],
  [{ flipbook: { rows: 2, row: 2 } }, /^flipbook\.row: 2 is not a row of the sheet, whose rows are 0 to 1/],
  [{ flipbook: { row: 'any' } }, /^flipbook\.row: .*or "random"/],
])('%j is refused by its path', (config, message) => {
  expect(() => createSimulation(config as ParticleConfig)).toThrow(message)
})
