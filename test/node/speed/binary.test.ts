import { expect, test } from 'vitest'
import { compileKernel } from '../../../scripts/simd/compile.mjs'
import { SOLVED } from '../../../scripts/simd/kernel/scratch.js'
import { CURL_QUANTUM, CURL_SIZE, curlVolume } from '../../../src/features/forces/turbulence/curl-volume.js'
import { SPAN_LENGTH } from '../../../src/simulation/motion/span.js'
import { baseBinary, flyBinary } from '../../../src/simulation/simd/binary.js'
import { loadKernel } from '../../../src/simulation/simd/kernel.js'
import * as map from '../../../src/simulation/simd/memory-map.js'

test('the committed binary is what its source compiles to; `npm run build:simd` makes it so', async () => {
  const { base, fly } = await compileKernel()
  expect([baseBinary, flyBinary]).toEqual([base.toString('hex'), fly.toString('hex')])
})

test('each binary is within the 4 kB that every browser compiles on its main thread', () => {
  for (const binary of [baseBinary, flyBinary]) expect(binary.length / 2).toBeLessThan(4096)
})

test("the parts of the kernel's memory fit in it, one after another", () => {
  const parts = [
    [map.LAW, 32],
    [map.TERMS, 32 * map.MAX_TERMS],
    [map.EXTENT, 32],
    [map.OWNERS, 2 * map.CHUNK],
    [map.MOTION, 32 * (map.CHUNK + 1)],
    [map.ROWS, map.ROW * map.CHUNK],
    [map.SCRATCH, SOLVED + 48 - map.SCRATCH],
    [map.VOLUME, 8 * map.VOLUME_EDGE ** 3],
    [loadKernel()!.floats.byteLength, 0],
  ]
  parts.slice(1).forEach(([start], i) => expect(start).toBeGreaterThanOrEqual(parts[i][0] + parts[i][1]))
  expect(map.VOLUME_EDGE).toBe(CURL_SIZE + 1)
  expect(map.CHUNK).toBeLessThanOrEqual(SPAN_LENGTH)
})

test('16-bit integers hold the curl volume exactly', () => {
  const quanta = curlVolume().map((value) => value / CURL_QUANTUM)
  expect(Int16Array.from(quanta).join()).toBe(quanta.join())
})
