import { MAX_PARTICLES, MAX_PREWARM } from '../../config/limits.js'
import type { Range } from '../../values/numbers.js'
import { setStart } from '../layer/birth.js'
import type { Item } from '../layer/draft.js'
import {
  clamped,
  fixed,
  frozen,
  isZero,
  mean,
  meanEnds,
  middle,
  peak,
  varies,
  ZERO,
  type Signal,
} from '../layer/signal.js'
import { meanRange, rangeOf } from '../layer/write-values.js'
import type { Fields } from './fields.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

/** A pool is allocated whole, so a limit that is only there to be out of reach is left out. */
const LARGEST_CAPACITY = 150_000

function readBursts(module: Fields, duration: number): Item<'bursts'>[] {
  const listed = module.get('m_Bursts').list()
  const length = Math.min(
    module.has('m_Bursts') ? listed.length : 4,
    module.number('m_BurstCount', listed.length),
  )
  return Array.from({ length }, (_, i) => {
    const burst = listed[i] ?? module
    const time = Math.max(0, burst.number(listed[i] ? 'time' : `time${i}`))
    const least = burst.get('minCount', `cnt${i}`).value()
    const count = burst.has('countCurve')
      ? frozen(readCurve(burst.get('countCurve')), time / duration)
      : fixed(least, burst.get('maxCount', `cntmax${i}`).value(least))
    const cycles = Math.round(burst.number('cycleCount', 1))
    return {
      time,
      count: rangeOf(meanEnds(clamped(count, 0, MAX_PARTICLES)).map(Math.round)),
      cycles: cycles > 0 ? cycles : Infinity,
      interval: cycles === 1 ? undefined : Math.max(0.0001, burst.number('repeatInterval', 0.01)),
      probability: Math.max(0, Math.min(1, burst.number('probability', 1))),
    }
  }).filter(({ time, count }) => time <= duration && count !== 0)
}

function readRates(module: Fields): [overTime: Signal, overDistance: Signal] {
  if (module.has('rateOverTime'))
    return [readCurve(module.get('rateOverTime')), readCurve(module.get('rateOverDistance'))]
  const rate = readCurve(module.get('rate'))
  return module.flag('m_Type') ? [ZERO, rate] : [rate, ZERO]
}

const durationOf = (fields: Fields): number => Math.max(0.01, fields.number('lengthInSec', 5))

/** What makes a system's particles. One with neither only holds others, or waits for a script's `Emit`. */
export function birthsOf(fields: Fields): { timed: boolean; byDistance: boolean } {
  const module = fields.module('EmissionModule')
  if (!module) return { timed: false, byDistance: false }
  const [rate, overDistance] = readRates(module).map((each) => !isZero(clamped(each, 0)))
  return { timed: rate || readBursts(module, durationOf(fields)).length > 0, byDistance: overDistance }
}

/** More particles than can be alive at once, if the emitter stands still. */
function mostAlive({ draft, lifetime }: System, rate: Signal, duration: number): number {
  const { bursts = [], loop } = draft.config
  const life = peak(lifetime)
  const inLoop = bursts.reduce(
    (sum, { count, cycles, interval }) =>
      sum + Math.max(...[count as Range].flat()) * Math.min(cycles!, 1 + duration / (interval ?? 1)),
    0,
  )
  return (
    peak(rate) * (loop ? life : Math.min(life, duration)) + inLoop * (loop ? Math.ceil(life / duration) : 1)
  )
}

/** The timeline, the `EmissionModule` and the pool. */
export function convertEmission(system: System): void {
  const { draft, fields, main, setOffBy } = system
  const duration = durationOf(fields)
  const module = fields.module('EmissionModule')
  // Only a birth runs a sub-emitter's whole timeline.
  const whole = setOffBy.size === 0 || setOffBy.has('birth')
  const loop = whole && fields.flag('looping')
  const prewarm = loop && fields.flag('prewarm') && setOffBy.size === 0
  const [rate, overDistance] = module && whole ? readRates(module) : [ZERO, ZERO]
  if (whole && setOffBy.size > 1)
    draft.approximated('SubModule', 'Deaths and collisions run its whole timeline too, not only its bursts.')

  // Unity draws a rate from its range on every frame, which comes to the middle of it.
  setStart(draft, 'rate', middle(rate), 'rateOverTime')
  if (varies(overDistance)) draft.approximated('rateOverDistance', 'Its curve is played as its mean.')
  const seed = fields.get('randomSeed').value()
  draft.set({
    rateOverDistance: Math.max(0, mean(overDistance)) || undefined,
    bursts: module && readBursts(module, duration),
    duration,
    loop,
    delay: prewarm || !whole ? 0 : meanRange(clamped(readCurve(fields.get('startDelay')), 0)),
    prewarm: prewarm ? Math.min(MAX_PREWARM, duration) : 0,
    timeScale: Math.max(0, Math.min(100, fields.get('simulationSpeed', 'speed').value(1))),
    seed: fields.flag('autoRandomSeed', seed === 0) ? undefined : seed,
  })
  if (prewarm && duration > MAX_PREWARM) draft.approximated('prewarm', `It is cut to ${MAX_PREWARM} seconds.`)

  const capacity = Math.max(0, Math.round(main.number('maxNumParticles', 1000)))
  const ring = fields.flag('ringBufferMode')
  const open = ring || setOffBy.size > 0 || mean(overDistance) > 0
  const reached = mostAlive(system, rate, duration) > capacity
  if (reached || (open && capacity <= LARGEST_CAPACITY))
    draft.set({ capacity: Math.min(capacity, LARGEST_CAPACITY) })
  if (reached && capacity > LARGEST_CAPACITY)
    draft.approximated('maxNumParticles', `It is cut to ${LARGEST_CAPACITY}; raise \`capacity\` for more.`)
  if (ring) draft.set({ overflow: 'oldest' })
}

/** In a ring buffer particles stay until they are replaced. It comes last, to see what depends on their age. */
export function convertRingBuffer({ draft, fields }: System): void {
  if (!fields.flag('ringBufferMode')) return
  const aging = /[Oo]verLife"|"flipbook"/.test(JSON.stringify(draft.config))
  if (aging) draft.approximated('ringBufferMode', 'Particles end with their life, since curves run over it.')
  else draft.set({ lifetime: Infinity })
}
