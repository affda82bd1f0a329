/** Moments this close together, in seconds, are the same. */
export const TIE = 1e-9

interface Timed {
  readonly config: { readonly timeScale: number }
}

/** Seconds that pass in `field` for each in `other`. A `timeScale` of 0 holds a clock for scrubbing, and counts as 1. */
export function tempo(field: Timed, other: Timed): number {
  return (field.config.timeScale || 1) / (other.config.timeScale || 1)
}
