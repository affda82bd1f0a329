import type { Drawn } from '../../../simulation/displacement.js'

/** How far along the curves a particle's present speed is, from 0 to 1. A play's scale does not count, as a field's does not. */
export function shareOfRange(drawn: Drawn, slot: number, range: readonly number[]): number {
  const state = drawn.present(slot, true)
  const speed = Math.sqrt(state[3] * state[3] + state[4] * state[4] + state[5] * state[5])
  return Math.max(0, Math.min(1, (speed - range[0]) / Math.max(range[1] - range[0], 1e-6)))
}
