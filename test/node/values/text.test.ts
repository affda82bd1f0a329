import { runInNewContext } from 'node:vm'
import { describe, expect, test } from 'vitest'
import { bytesOf, decodeText } from '../../../src/values/text.js'

const chinese = '火焰粒子'.repeat(50)

describe.each([
  ['Latin text', '[Particle]\nName=Größe'],
  ['JSON that is mostly Chinese', `{"name":"${chinese}"}`],
  ['text that starts in Chinese', '火焰\n[Particle]\nName=Fire'],
])('%s', (_kind, text) => {
  test.each<[string, (text: string) => Uint8Array]>([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-16 LE', (text) => Buffer.from(text, 'utf16le')],
    ['UTF-16 BE', (text) => Buffer.from(text, 'utf16le').swap16()],
  ])('is read from %s, with and without a byte-order mark', (_encoding, encode) => {
    expect(decodeText(encode(text))).toBe(text)
    expect(decodeText(encode(`\uFEFF${text}`))).toBe(text)
  })
})

test.each(['', '\xef\xbb\xbf'])('bytes that are not UTF-8 are Windows-1252, after the mark %j', (mark) => {
  expect(decodeText(Buffer.from(`${mark}\x80 \x93caf\xe9\x94`, 'latin1'))).toBe('€ “café”')
})

test.each(['', 'a', '\0[Particle]\nName=A', '[Particle]\nName=A\0\0\0'])(
  '%j is not taken for UTF-16',
  (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text)
  },
)

test('bytes come from part of a buffer, and from a buffer of another realm', () => {
  expect(bytesOf(new DataView(Uint8Array.of(1, 2, 3, 4).buffer, 1, 2))).toEqual(Uint8Array.of(2, 3))
  expect([...bytesOf(runInNewContext('Uint8Array.of(5, 6).buffer'))!]).toEqual([5, 6])
  expect(bytesOf([5, 6])).toBeUndefined()
})
