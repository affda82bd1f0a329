import { fullKit } from '../../../src/features/full-kit.js'
import { Field } from '../../../src/simulation/field.js'
import { Scheduler } from '../../../src/simulation/scheduler.js'

/** A bare field whose config is read afresh at each change, as a component's is at each render. */
export function tunable(first: object) {
  const field = new Field(fullKit)
  const scheduler = new Scheduler()
  let written = { seed: 1 }
  const self = {
    field,
    set(patch: object) {
      const given = fullKit.read((written = { ...written, ...patch }))
      const config = fullKit.resolve(given, field.config)
      field.configure(config)
      field.own.configure(config, given)
      return self
    },
    play(seconds: number) {
      for (let frame = Math.round(seconds * 60); frame > 0; frame--) scheduler.advance(1 / 60)
      return self
    },
    places: () => field.backend.snapshot().map(({ position }) => position),
  }
  self.set(first)
  scheduler.add(field, { effect: scheduler })
  return self
}
