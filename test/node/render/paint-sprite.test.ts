import { LinearMipmapLinearFilter, SRGBColorSpace } from 'three'
import { expect, test } from 'vitest'
import { paintSprite } from '../../../src/render/look/paint-sprite.js'
import { sparkSprite } from '../../../src/sprites/spark-sprite.js'

test('a painter is asked for the centre of each texel, from the bottom left, and its answer is clamped', () => {
  const texture = paintSprite((u, v) => [u + 0.5, v + 0.5, 7, -1], [2, 2])
  expect([...texture.image.data!]).toEqual([0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 255, 255, 255, 0])
  expect(texture).toMatchObject({
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
    colorSpace: SRGBColorSpace,
  })
})

test('the spark is warm, with an alpha of (1 − along)(1 − 3 across)', () => {
  const { data } = sparkSprite(8).image
  const texel = (x: number, y: number) => [...data!.subarray(4 * (8 * y + x), 4 * (8 * y + x + 1))]
  expect(texel(6, 4)).toEqual([255, 220, 160, Math.round(255 * (1 - 5 / 8) * (1 - 3 / 8))])
  expect(texel(6, 6)[3]).toBe(0)
})

test.each([0, 1.5, NaN, 1e6])('a size of %s is refused', (size) => {
  expect(() => sparkSprite(size)).toThrow(/^size: .* is not a whole number from 1 to 4,096/)
})
