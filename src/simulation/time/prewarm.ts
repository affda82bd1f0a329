import type { AnyField } from '../field.js'
import { tempo } from './tempo.js'
import { checkWork, estimateWork, MAX_PREWARM_WORK } from './work.js'

/** A field, and all that it emits into, directly or not. */
function downstream(field: AnyField): AnyField[] {
  const found = new Set([field])
  for (const { links } of found) for (const { target } of links) found.add(target ?? field)
  return [...found]
}

const workOf = (field: AnyField): number =>
  field.config.prewarm > 0 ? estimateWork(field, downstream(field), field.config.prewarm) : 0

/** Settles how far a field that is about to start runs ahead. Its effect's layers are allowed or refused together. */
export function planPrewarm(field: AnyField): void {
  const { clock, config, budget } = field
  try {
    if (config.prewarm > 0) {
      const work = budget.fields().reduce((sum, layer) => sum + workOf(layer), 0)
      checkWork(work, MAX_PREWARM_WORK, config.prewarm, 'prewarm', config.prewarm)
      budget.grant(MAX_PREWARM_WORK)
    }
    clock.prewarm = config.prewarm
  } catch (error) {
    clock.refusedPrewarm = config.prewarm
    field.report(error)
  }
  // It runs ahead with the fields that start with it and emit into it, which are prepared first.
  for (const { origin } of field.incoming)
    if (origin.clock.elapsed === 0)
      clock.prewarm = Math.max(clock.prewarm, origin.clock.prewarm * tempo(field, origin))
}
