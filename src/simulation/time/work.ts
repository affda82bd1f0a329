import { ParticleConfigError } from '../../values/error.js'
import { COST } from '../budget.js'
import type { AnyField } from '../field.js'
import { MAX_SWING } from '../motion/physics.js'
import { MAX_STEP } from './clock.js'
import { tempo } from './tempo.js'

/** The most that one jump may cost: some tens of seconds of computing for a seek, and a second or two for a prewarm. */
export const MAX_SEEK_WORK = 1e9
export const MAX_PREWARM_WORK = 1.5e8

/** What a field would hold, on average, over a jump. */
interface Load {
  /** Births in each of its own seconds. */
  rate: number
  alive: number
  /** The least mass. */
  lightest: number
}

const stepOf = ({ config }: AnyField): number => config.timestep ?? MAX_STEP

/** From its sources and from what emits into it, where a particle is taken to collide once. */
function estimate(field: AnyField, seconds: number, loadOf: (sender: AnyField) => Load): Load {
  let rate = 0
  let alive = 0
  let lightest = Infinity
  for (const source of field.sources) {
    if (!source || source.waiting) continue
    const { count, lifetime, duration, loop, bursts, mass } = source.config
    const busy = loop ? 1 : Math.min(1, (duration + lifetime[1]) / seconds)
    const repeating = bursts.reduce(
      (sum, burst) =>
        sum +
        (burst.count[1] * burst.probability * Math.min(burst.cycles, seconds / burst.interval || 1)) /
          (loop ? duration : seconds),
      0,
    )
    const flow = source.config.rate[1] * (source.params.overDuration?.rate?.peak ?? 1) + repeating
    rate += flow * busy + count / lifetime[1]
    alive += count + flow * busy * Math.min(lifetime[1], seconds)
    lightest = Math.min(lightest, mass[0])
  }
  for (const { origin, config } of field.incoming) {
    const sender = loadOf(origin)
    const { on, count, probability, lifetime = field.own.config.lifetime } = config
    const events = on === 'update' ? sender.alive * config.rate : sender.rate
    const births = events * probability * count * tempo(origin, field)
    rate += births
    alive += births * Math.min(lifetime[1], seconds)
    lightest = Math.min(lightest, config.mass?.[0] ?? Infinity)
  }
  return {
    rate: Math.min(rate || 0, field.backend.limit / stepOf(field)),
    alive: Math.min(alive || 0, field.backend.limit),
    lightest,
  }
}

/** The work of a jump of `fields`, by `seconds` on the clock of `leader`. */
export function estimateWork(leader: AnyField, fields: readonly AnyField[], seconds: number): number {
  const loads = new Map<AnyField, Load>()
  const loadOf = (field: AnyField): Load => {
    if (!loads.has(field)) loads.set(field, estimate(field, seconds * tempo(field, leader), loadOf))
    return loads.get(field)!
  }
  let work = 0
  for (const field of fields) {
    const { rate, alive, lightest } = loadOf(field)
    const step = stepOf(field)
    const pass = Math.min(step, MAX_STEP, MAX_SWING * Math.sqrt(lightest / field.settings.physics.stiffness))
    const perSecond = COST.step / step + (field.settings.closedForm ? 0 : alive / pass) + rate * COST.birth
    work += seconds * tempo(field, leader) * perSecond
  }
  return work
}

/** Refuses a jump by `seconds` that would freeze the page. */
export function checkWork(work: number, limit: number, seconds: number, path: string, value: number): void {
  if (!(work > limit)) return
  const most = Number(((seconds * limit) / work).toPrecision(2))
  throw new ParticleConfigError(
    path,
    `${value} is too far to simulate in one go; this config allows about ${most} s at a time`,
  )
}
