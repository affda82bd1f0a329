import { MAX_PARTICLES, MAX_PREWARM } from '../../config/limits.js'
import { setStart } from '../layer/birth.js'
import { clamped, frozen, mean, meanEnds, peak, varies } from '../layer/signal.js'
import { rangeOf } from '../layer/write-values.js'
import { FRAME_RATE, type Emitter } from './emitter.js'
import type { Json } from './json.js'

/** Below this many alive, one particle more or less shows. */
const FEW = 30

/** `cue` is its entry in a prefab's `animationData`. A sub-emitter runs for one duration. */
export function convertEmission(
  { ps, draft, read, lifetime }: Emitter,
  isChild: boolean,
  cue: Json | undefined,
): void {
  const period = Math.max(1 / FRAME_RATE, ps.number('duration', 1))
  const loops = ps.flag('looping', true) && !isChild
  const rate = clamped(read.value(ps.get('emissionOverTime'), 10), 0)
  const overDistance = read.value(ps.get('emissionOverDistance'))
  setStart(draft, 'rate', rate, 'emissionOverTime')
  if (varies(overDistance)) draft.approximated('emissionOverDistance', 'Its curve is played as its mean.')

  // A cue cuts the births short, so a loop is unrolled up to there.
  const duration = cue ? Math.min(cue.number('duration', period), loops ? Infinity : period) : period
  const unrolled = duration > period
  if (duration !== period && draft.config.overDuration)
    draft.approximated('animationData', 'Curves run over the whole cue.')
  let time = 0
  for (const burst of ps.list('emissionBursts')) {
    // Each waits for those before it in the list.
    time = Math.max(time, burst.number('time'))
    const counts = meanEnds(clamped(frozen(read.value(burst.get('count')), 0), 0, MAX_PARTICLES)).map(
      Math.ceil,
    )
    const probability = Math.max(0, Math.min(1, burst.number('probability', 1)))
    const cycles = unrolled ? { cycles: Infinity, interval: period } : {}
    if (counts.some(Boolean) && time <= period)
      draft.add('bursts', { time, count: rangeOf(counts), probability, ...cycles })
  }

  const endless = loops && !cue && !draft.config.bursts && !draft.config.overDuration
  // three.quarks rounds its count up, so its first particle comes at once and not after a whole interval.
  if (peak(frozen(rate, 0)) > 0 && mean(rate) * Math.min(mean(lifetime), loops ? Infinity : duration) < FEW) {
    if (endless || !loops || cue) draft.add('bursts', { count: 1 })
    else draft.approximated('emissionOverTime', 'Each of its particles comes one interval later.')
  }
  draft.set({
    rateOverDistance: Math.max(0, mean(overDistance)) || undefined,
    // A sub-emitter ends before it has made its last frame's births.
    duration: endless
      ? undefined
      : isChild && peak(rate) > 0
        ? Math.max(Math.min(time, period), period - 0.5 / FRAME_RATE)
        : duration,
    loop: loops && !cue && !endless,
    delay: Math.max(0, cue?.number('startTime') ?? 0),
    prewarm: loops && ps.flag('prewarm') ? Math.min(MAX_PREWARM, period) : 0,
  })
}
