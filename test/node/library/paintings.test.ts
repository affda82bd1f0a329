import { decode } from 'fast-png'
import type { Painter } from 'r3f-particle-kit'
import { createSimulation, parseEffect, serializeEffect } from 'r3f-particle-kit/core'
import { expect, test } from 'vitest'

const effectWith = (texture: { paint: Painter; size: number | [number, number] }) =>
  ({
    version: 1,
    layers: [
      { name: 'a', texture },
      { name: 'b', mask: { texture } },
    ],
  }) as const

function saved(paint: Painter) {
  const text = serializeEffect(effectWith({ paint, size: [1, 2] }))
  const url = parseEffect(text).layers[0].texture as string
  const { data } = decode(Buffer.from(url.replace('data:image/png;base64,', ''), 'base64'))
  return { copies: text.split('data:image').length - 1, bytes: [...data] }
}

test('a painting is saved once, as a PNG with its top row first', () => {
  expect(saved((_u, v) => (v > 0 ? [1, 0, 0.2, 1] : [0, 1, 1, 0.4]))).toEqual({
    copies: 1,
    bytes: [255, 0, 51, 255, 0, 255, 255, 102],
  })
})

test('a grey painting is saved as grey and alpha', () => {
  expect(saved((_u, v) => (v > 0 ? [0.2, 0.2, 0.2, 1] : [1, 1, 1, 0.4])).bytes).toEqual([51, 255, 255, 102])
})

test.each([undefined, 0, 1.5, 5000, [8]])('a painting whose size is %j is refused', (size) => {
  const texture = { paint: () => [1, 1, 1, 1], size }
  expect(() => createSimulation({ texture } as never)).toThrow(/^texture: .* needs a size in texels/)
})
