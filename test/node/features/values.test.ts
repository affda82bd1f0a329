import * as v from 'valibot'
import { expect, test } from 'vitest'
import { Kit } from '../../../src/config/kit.js'
import * as base from '../../../src/features/base.js'
import { defineFeature } from '../../../src/features/define.js'
import { fullKit } from '../../../src/features/full-kit.js'
import { Field } from '../../../src/simulation/field.js'
import { Scheduler } from '../../../src/simulation/scheduler.js'
import { range } from '../../../src/values/numbers.js'

const charge = { name: 'charge', initial: 1, range: (config) => config.charge }
const feature = defineFeature('charge', { birth: { charge: v.optional(range(), 1) } }, { values: [charge] })

function start(kit, config) {
  const field = new Field(kit)
  const scheduler = new Scheduler()
  const given = kit.read({ seed: 1, ...config })
  field.configure(kit.resolve(given))
  field.own.configure(field.config, given)
  scheduler.add(field)
  scheduler.advance(0.1)
  return field
}

test("a feature's value has a column only once a particle differs, and each keeps what it drew", () => {
  const field = start(new Kit([...Object.values(base), feature]), { count: 3 })
  const { pool } = field.backend
  expect(pool.column(charge)).toBeUndefined()
  field.emit(field.own, 1000, { charge: [2, 4] })
  field.emit(field.own, 2)
  const values = []
  pool.forEach((slot) => values.push(pool.column(charge).floats[slot]))
  const drawn = values.splice(3, 1000)
  expect(values).toEqual([1, 1, 1, 1, 1])
  expect([Math.min(...drawn), Math.max(...drawn)]).toEqual([expect.closeTo(2, 1), expect.closeTo(4, 1)])
  expect(drawn.reduce((sum, value) => sum + value) / 1000).toBeCloseTo(3, 1)
})

test.each([
  [{}, 58],
  [{ spin: 1 }, 62],
  [{ spin: 1, mass: [1, 2] }, 66],
  [{ forces: [{ type: 'spring' }] }, 70],
])('with %j a slot takes %i bytes: 14 columns, the owner, and only what is in use', (config, bytes) => {
  const { pool } = start(fullKit, { count: 100, ...config }).backend
  expect(pool.bytes / pool.slots).toBe(bytes)
})
