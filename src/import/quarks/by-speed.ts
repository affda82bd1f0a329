import { sampleCurve } from '../../values/curves.js'
import { fixed, isRandom, meanEnds, varies, type Signal } from '../layer/signal.js'
import type { Emitter } from './emitter.js'
import type { Json } from './json.js'

/** three.quarks reads a behaviour "by speed" at the start speed, so each particle keeps one value. */
export function atStartSpeed({ draft, speed }: Emitter, behavior: Json): (signal: Signal) => Signal {
  const [slowest, fastest] = ['a', 'b'].map((key) => behavior.get('speedRange').number(key))
  const [from, to] = meanEnds(speed).map((each) => (each - slowest) / (fastest - slowest || 1))
  if (isRandom(speed) || varies(speed) || from < 0 || from > 1)
    draft.approximated(
      behavior.text('type'),
      'Each particle draws from the values at the least and the greatest start speed.',
    )
  return ([a, b]) => fixed(sampleCurve(a, from), sampleCurve(b, to))
}
