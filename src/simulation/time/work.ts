import { ParticleConfigError } from '../../values/error.js'
import type { Field } from '../field.js'
import { LONGEST_STEP } from '../motion/laws.js'

/** The most that one jump may cost, in steps of one particle: some tens of seconds of computing. */
const MOST_WORK = 1e9
/** What a step costs before any particle, and what a birth costs, in the same unit. */
const STEP_COST = 2000
const BIRTH_COST = 10

/** Refuses a jump of `seconds` that would freeze the page, going by what the fields' sources would bring. */
export function checkWork(fields: readonly Field[], seconds: number, path: string, value: number): void {
  let work = 0
  for (const field of fields) {
    const steps = seconds / (field.config.timestep ?? LONGEST_STEP)
    let rate = 0
    let alive = 0
    for (const source of field.sources) {
      if (!source) continue
      const { count, lifetime, duration, loop, bursts } = source.config
      const busy = loop ? 1 : Math.min(1, (duration + lifetime[1]) / seconds)
      const repeating = bursts.reduce(
        (sum, burst) =>
          sum +
          (burst.count * Math.min(burst.cycles, seconds / burst.interval || 1)) / (loop ? duration : seconds),
        0,
      )
      rate += (source.config.rate + repeating) * busy + count / lifetime[1]
      alive += count + (source.config.rate + repeating) * busy * Math.min(lifetime[1], seconds)
    }
    const births = Math.min(rate * seconds || 0, steps * field.limit)
    work +=
      steps * (STEP_COST + (field.closedForm ? 0 : Math.min(alive || 0, field.limit))) + births * BIRTH_COST
  }
  if (work <= MOST_WORK) return
  const most = Number(((seconds * MOST_WORK) / work).toPrecision(2))
  throw new ParticleConfigError(
    path,
    `${value} is too far to simulate in one go; this config allows about ${most} s at a time`,
  )
}
