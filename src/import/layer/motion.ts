import type { Matrix3 } from 'three'
import type { Draft } from './draft.js'
import { byAxis, isMixed, turnSignals, type Signals } from './frame.js'
import { clamped, isRandom, isZero, least, mean, peak, times, varies, type Signal } from './signal.js'
import { curveOf, multiplierOf } from './write-values.js'

/** The kit's noise seldom nears its `strength`. This makes it stray as far as simplex noise within ±1 does. */
export const NOISE_GAIN = 1.8

/** A flight sums its drag, so that curve may be coarser than one that is seen. */
const DRAG_TOLERANCE = 0.04

/** `amount` times a fixed vector of the config's space. It may vary over life, and from one particle to the next. */
export function accelerate(draft: Draft, along: readonly number[], amount: Signal): void {
  if (isZero(amount) || !along.some(Boolean)) return
  const size = varies(amount) || isRandom(amount) ? peak(amount) * (mean(amount) < 0 ? -1 : 1) : mean(amount)
  const acceleration = byAxis((axis) => along[axis] * size)
  draft.add('forces', { type: 'gravity', acceleration, overLife: multiplierOf(times(amount, 1 / size)) })
}

/** An acceleration with a signal for each of the axes that `matrix` leads from. Each has a blend of its own. */
export function accelerateAxes(draft: Draft, { elements }: Matrix3, vector: Signals): void {
  const steady = byAxis((axis) => (varies(vector[axis]) || isRandom(vector[axis]) ? 0 : mean(vector[axis])))
  const sum = byAxis((row) =>
    steady.reduce((total, part, column) => total + part * elements[3 * column + row], 0),
  )
  if (sum.some((part) => Math.abs(part) > 1e-6)) draft.add('forces', { type: 'gravity', acceleration: sum })
  vector.forEach((axis, i) => steady[i] || accelerate(draft, elements.slice(3 * i, 3 * i + 3), axis))
}

export function setVelocityOverLife(draft: Draft, matrix: Matrix3, vector: Signals, setting: string): void {
  if (vector.every(isZero)) return
  const turned = turnSignals(matrix, vector)
  draft.set({ velocityOverLife: byAxis((axis) => (isZero(turned[axis]) ? null : curveOf(turned[axis]))) })
  if (isMixed(matrix, vector))
    draft.approximated(setting, 'Its ranges are drawn along the layer’s axes, not its own.')
}

/** The excess over `speed` decays as e^(−coefficient · t). */
export function limitSpeed(draft: Draft, speed: Signal, coefficient: number): void {
  if (coefficient <= 0) return
  const top = peak(speed)
  const overLife = top > 0 ? multiplierOf(times(speed, 1 / top)) : undefined
  draft.add('forces', { type: 'speedLimit', speed: top, coefficient, overLife })
}

/** F = −k v or, if `quadratic`, −k |v| v. */
export function addDrag(draft: Draft, k: Signal, quadratic: boolean): void {
  if (isZero(k)) return
  const top = peak(k)
  const strength = quadratic ? { coefficient: 0, quadratic: top } : { coefficient: top }
  draft.add('forces', {
    type: 'drag',
    ...strength,
    overLife: multiplierOf(times(k, 1 / top), DRAG_TOLERANCE),
  })
}

/** A factor on all of a particle's movement. */
export function setSpeedOverLife(draft: Draft, factor: Signal, setting: string): void {
  draft.config.speedOverLife = multiplierOf(clamped(factor, 0))
  if (least(factor) < -0.02 * peak(factor))
    draft.approximated(setting, 'Where it is below 0, particles stand still and do not go back.')
}
