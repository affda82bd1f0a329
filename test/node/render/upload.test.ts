import { expect, test } from 'vitest'
import { Resources } from '../../../src/render/look/resources.js'
import { PoolUpload } from '../../../src/render/particles/pool-upload.js'
import { MemoryBuffer, runField } from './fixtures.js'

test('the GPU has every particle’s record and launch, as the ring grows, wraps and outruns the staging array', () => {
  const { pool, frame, step } = runField({
    rate: 30_000,
    lifetime: [0.1, 0.4],
    size: [1, 2],
    speed: 2,
    seed: 1,
  })
  const upload = new PoolUpload(() => new MemoryBuffer())
  for (let i = 0; i < 12; i++) {
    step(i % 3 ? 0.01 : 0.2)
    upload.update(pool, frame, false, [])
    const { id, size, vy } = pool.columns
    let wrong = 0
    pool.forEach((slot) => {
      const [record, motion] = [upload.record, upload.motion].map(({ floats }) => floats.subarray(8 * slot))
      const same = record[2] === size[slot] && motion[3] === 1 && motion[5] === vy[slot]
      if (!same || upload.record.words[8 * slot + 7] !== id[slot]) wrong++
    })
    expect([pool.held > 4096, wrong]).toEqual([true, 0])
  }
})

test('a value is sent once, in the same place whether or not it has a column', () => {
  const { pool, frame, step } = runField({ count: 3 })
  const values = [{ name: 'a' }, { name: 'b', initial: 7 }]
  const upload = new PoolUpload(() => new MemoryBuffer())
  step(0.1)
  upload.update(pool, frame, false, values)
  expect([upload.extraAttributes, upload.extra.written, upload.extra.floats[9]]).toEqual([values, 3, 7])
  upload.update(pool, frame, false, [...values])
  expect([upload.extraAttributes, upload.extra.written]).toEqual([values, 3])
})

test('a resource lasts while it is asked for with the same key, and goes only after its successor is made', () => {
  const resources = new Resources()
  const log: string[] = []
  const ask = (key: string) =>
    resources.renew(() =>
      resources.keep(
        'thing',
        key,
        () => (log.push(`make ${key}`), { dispose: () => log.push(`free ${key}`) }),
      ),
    )
  for (const key of 'aab') ask(key)
  resources.renew()
  expect(log).toEqual(['make a', 'make b', 'free a', 'free b'])
})
