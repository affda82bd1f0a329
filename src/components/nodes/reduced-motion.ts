import type { Source } from '../../simulation/birth/source.js'
import type { AnyField } from '../../simulation/field.js'

/** The instant that a still picture shows, in seconds: by then most effects look as they will for ever. */
const STILL_TIME = 3

let preference: MediaQueryList | undefined

export function prefersReducedMotion(): boolean {
  preference ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)')
  return !!preference?.matches
}

const repeatsForEver = ({ cycles }: { cycles: number }): boolean => cycles === Infinity

function isEndless(source?: Source): boolean {
  if (!source || source.finished) return false
  const { duration, loop, rate, rateOverDistance, count, bursts } = source.config
  if (duration < Infinity) return loop
  return rate[1] > 0 || rateOverDistance > 0 || count > 0 || bursts.some(repeatsForEver)
}

/**
 * Whether to freeze a field because the user's system asks for reduced motion. Only endless effects are frozen,
 * once they are under way; one that ends by itself, such as a hit, still plays.
 */
export function holdsStill(field: AnyField): boolean {
  if (!prefersReducedMotion() || field.config.time !== undefined || !field.sources.some(isEndless))
    return false
  if (field.clock.time < STILL_TIME) field.clock.time = STILL_TIME
  return true
}
