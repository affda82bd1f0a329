import type { AnyField } from '../field.js'
import { tempo } from './tempo.js'
import { checkWork } from './work.js'

/** A field, and all that it emits into, directly or not. */
function downstream(field: AnyField): AnyField[] {
  const found = new Set([field])
  for (const { links } of found) for (const { target } of links) found.add(target ?? field)
  return [...found]
}

/** Settles how far a field that is about to start runs ahead. */
export function planPrewarm(field: AnyField): void {
  const { clock, config } = field
  try {
    if (config.prewarm > 0) checkWork(field, downstream(field), config.prewarm, 'prewarm', config.prewarm)
    clock.prewarm = config.prewarm
  } catch (error) {
    field.report(error)
  }
  // It runs ahead with the fields that start with it and emit into it, which are prepared first.
  for (const { origin } of field.incoming)
    if (origin.clock.elapsed === 0)
      clock.prewarm = Math.max(clock.prewarm, origin.clock.prewarm * tempo(field, origin))
}
