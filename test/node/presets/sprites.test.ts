import { expect, test } from 'vitest'
import type { Sprite } from '../../../src/values/sprite.js'
import { sheet } from '../../../src/sprites/sheet.js'
import { fullKit } from '../../../src/features/full-kit.js'

const sprites = Object.fromEntries(fullKit.sprites)

const centres = (size: number) => Array.from({ length: size }, (_, i) => (2 * i + 1) / size - 1)

/** The spark's formula reaches its edge. */
const played = Object.entries(sprites)
  .filter(([name]) => name !== 'spark')
  .map(([name, { flipbook }]) => [name, flipbook?.columns ?? 1] as const)

const sidesOf = ({ size }: Sprite) => (typeof size === 'number' ? [size, size] : size)

test.each(Object.entries(sprites))('every texel of %s is from 0 to 1', (_name, sprite) => {
  const [width, height] = sidesOf(sprite)
  const texels = centres(height).flatMap((v) => centres(width).map((u) => sprite.paint(u, v)))
  expect(texels.find((texel) => !texel.every((part) => part >= 0 && part <= 1))).toBeUndefined()
})

test.each(played)(
  '%s, played %i frames to a row, has something in each and is clear at their edges',
  (name, side) => {
    const [width, height] = sidesOf(sprites[name])
    const [across, down] = [width / side, height / side]
    const ink = new Array(side * side).fill(0)
    let edge = 0
    centres(height).forEach((v, y) =>
      centres(width).forEach((u, x) => {
        const alpha = sprites[name].paint(u, v)[3]
        ink[Math.floor(x / across) + side * Math.floor(y / down)] += alpha
        if ((x + 1) % across < 2 || (y + 1) % down < 2) edge = Math.max(edge, alpha)
      }),
    )
    expect(Math.min(...ink)).toBeGreaterThan(1)
    expect(edge).toBeLessThan(0.05)
  },
)

test('a sheet runs in reading order, and each frame has its own u and v', () => {
  const paint = sheet(2, (u, v, frame) => [u, v, frame, 1])
  expect([paint(-0.5, 0.5), paint(0.75, 0.75), paint(-0.75, -0.5), paint(0.5, -0.75)]).toEqual([
    [0, 0, 0, 1],
    [0.5, 0.5, 1, 1],
    [-0.5, 0, 2, 1],
    [0, -0.5, 3, 1],
  ])
})

test.each([
  [0, 0, 1],
  [0.5, 0, 0.5],
  [0.1, -0.6, 0.28],
  [0.4, 0.4, 0],
])('the spark at (%f, %f) has an alpha of %f', (u, v, alpha) => {
  const texel = sprites.spark.paint(u, v)
  expect(texel.slice(0, 3).map((part) => Math.round(255 * part))).toEqual([255, 220, 160])
  expect(texel[3]).toBeCloseTo(alpha, 6)
})
