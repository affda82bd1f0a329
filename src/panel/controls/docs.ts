import { optionDocs } from './docs.generated.js'

/** An option's comment in the schema. One that is nested in another, as a sub-emitter's `shape` is, goes by the end of its topic. */
export function docOf(topic: string): string {
  const steps = topic.split('.')
  const known = steps.map((_, i) => steps.slice(i).join('.')).find((end) => Object.hasOwn(optionDocs, end))
  return known ? optionDocs[known] : ''
}
