// What a particle is given at birth, and what multiplies that over its life.
import type { Draft, LayerConfig } from './draft.js'
import { byAxis, type Signals } from './frame.js'
import {
  alike,
  clamped,
  combine,
  factor,
  fixed,
  isRandom,
  isZero,
  mean,
  meanEnds,
  ONE,
  peak,
  times,
  varies,
  type Signal,
} from './signal.js'
import {
  brighten,
  brightest,
  byChannel,
  colorAt,
  colorOf,
  gradientOf,
  multiply,
  plain,
  WHITE,
  type Tint,
} from './tint.js'
import { curveOf, meanRange, multiplierOf, rangeOf } from './write-values.js'

export function setOverDuration(draft: Draft, curves: NonNullable<LayerConfig['overDuration']>): void {
  if (Object.values(curves).some(Boolean))
    draft.set({ overDuration: { ...draft.config.overDuration, ...curves } })
}

/** `value` is over the timeline's duration. */
export function setStart(
  draft: Draft,
  key: 'rate' | 'speed' | 'lifetime' | 'size' | 'opacity',
  value: Signal,
  setting: string,
): void {
  const { ends, curve, exact } = factor(key === 'speed' ? value : clamped(value, 0))
  if (curve && !exact && key !== 'speed') {
    const top = peak(value)
    draft.set({ [key]: top })
    return setOverDuration(draft, { [key]: curveOf(clamped(times(value, 1 / top), 0)) })
  }
  draft.set({ [key]: rangeOf(ends) })
  setOverDuration(draft, { [key]: multiplierOf(curve) })
  if (!exact) draft.approximated(setting, 'It is played as one range times one curve.')
}

const magnitude = (size: Signal): Signal => (mean(size) < 0 ? times(size, -1) : size)

/** One size for all axes, or one for each. A quad has no z. */
export type Sizes = Signal | Signals
export const eachAxis = (sizes: Sizes): Signals => (sizes.length === 3 ? sizes : [sizes, sizes, sizes])

/** `factors` are fixed, and stretch each axis. */
export function setSize(
  draft: Draft,
  { start, life, factors, solid }: { start: Sizes; life: Sizes; factors: readonly number[]; solid: boolean },
  setting: string,
): void {
  const used = <Value>(axes: readonly Value[]): Value[] => axes.slice(0, solid ? 3 : 2)
  const starts = eachAxis(start).map(magnitude)
  const apart = start.length === 3 && used(starts).some((axis) => isRandom(axis) || !alike(axis, starts[0]))
  const shape = factor(starts[0]).curve ?? ONE
  const width = (apart && peak(starts[0])) || 1
  const unit = Math.abs(factors[0]) || 1
  setStart(draft, 'size', times(apart ? times(shape, width) : starts[0], unit), setting)
  if (apart && used(starts).some((axis) => !alike(factor(axis).curve ?? ONE, shape)))
    draft.approximated(setting, 'Over the duration, every axis follows the curve of x.')
  draft.set({
    sizeAxes: byAxis((axis) => {
      if (axis === 2 && !solid) return 1
      const own = apart ? clamped(times(starts[axis], 1 / width / mean(shape)), 0) : ONE
      return meanRange(times(own, Math.abs(factors[axis]) / unit))
    }),
  })

  const lives = eachAxis(life).map((axis) => clamped(magnitude(axis), 0))
  if (used(lives).every((axis) => alike(axis, lives[0]))) draft.set({ sizeOverLife: multiplierOf(lives[0]) })
  else
    draft.set({
      sizeAxesOverLife: byAxis((axis) => (axis < 2 || solid ? multiplierOf(lives[axis]) : null) ?? null),
    })
}

/** Colours are linear. */
export interface Colors {
  /** Over the timeline's duration or, with `palette`, over the places that each particle picks from. */
  start: Tint
  palette?: boolean
  life: Tint
  /** The material's; it may vary over life too. */
  tint?: Tint
}

const PALETTE_SIZE = 16
const BRIGHTEST = 1000

function setStartColor(draft: Draft, start: Tint, palette: boolean): void {
  if (palette) {
    const all = Array.from({ length: PALETTE_SIZE }, (_, i) =>
      colorOf(colorAt(start, 0, (i + 0.5) / PALETTE_SIZE)),
    )
    const counts = [...new Set(all)].map((color) => all.filter((each) => each === color).length)
    return draft.set({ color: counts.every((count) => count === counts[0]) ? [...new Set(all)] : all })
  }
  if (start.slice(0, 3).some(varies)) return setOverDuration(draft, { color: gradientOf(start) })
  const [from, to] = [0, 1].map((side) => colorOf(colorAt(start, side, 0)))
  draft.set({ color: from === to ? from : { between: [from, to] } })
}

/** Colours stay within white, and what is brighter goes to `intensity`. */
export function setColors(
  draft: Draft,
  { start, palette = false, life, tint = WHITE }: Colors,
  setting: string,
): void {
  const lasting = multiply(life, tint)
  const constant = (channels: Signal[]): boolean => !channels.some((each) => varies(each) || isRandom(each))
  // What does not change over life belongs with the birth colour, where it reads best.
  const early = constant(lasting.slice(0, 3)) ? lasting : constant(tint.slice(0, 3)) ? tint : WHITE
  const first = multiply(start, early)
  const later = early === lasting ? WHITE : early === tint ? life : lasting
  const [a, b] = [first, later].map((each) => Math.max(1, brightest(each)))
  setStartColor(draft, brighten(first, 1 / a), palette)
  draft.set({ colorOverLife: gradientOf(brighten(later, 1 / b)), intensity: Math.min(BRIGHTEST, a * b) })

  const alpha = clamped(lasting[3], 0)
  const folds = constant([alpha]) && peak(alpha) * peak(start[3]) <= 1
  const opacity = clamped(folds ? times(start[3], alpha) : start[3], 0, 1)
  if (isRandom(opacity) && first.slice(0, 3).some(isRandom))
    draft.approximated(setting, 'Each particle draws its opacity apart from its colour.')
  if (palette && varies(opacity)) {
    draft.set({ opacity: rangeOf([Math.max(0, 2 * mean(opacity) - peak(opacity)), peak(opacity)]) })
    draft.approximated(setting, 'Each particle draws its opacity apart from its colour.')
  } else setStart(draft, 'opacity', opacity, setting)
  draft.set({ opacityOverLife: folds ? undefined : multiplierOf(alpha) })
}

/** The colour of the average particle. */
export const meanTint = (tint: Tint): Tint => plain(tint.map(mean))

/** What `tint` must be multiplied by to give `wanted`, on average. */
export const ratioOf = (wanted: Tint, tint: Tint): Tint =>
  byChannel((c) => times(wanted[c], 1 / Math.max(1e-3, mean(tint[c]))))

/** Radians, and radians a second over life, about the particle's own axes. */
export interface Turning {
  angles: Signals
  rates: Signals
  /** Whether z goes to `orientation` too, as a mesh needs. */
  solid: boolean
}

export function setTurning(
  draft: Draft,
  { angles, rates, solid }: Turning,
  settings: [start: string, life: string],
): void {
  if (angles.some(varies)) draft.approximated(settings[0], 'A curve over the duration is played as its mean.')
  const main = rates.reduce((a, b) => (peak(b) > peak(a) ? b : a))
  const { curve, exact } = factor(main)
  const shape = exact ? curve : times(main, 1 / peak(main))
  const speeds = rates.map((rate) => {
    if (!shape || isZero(rate)) return meanEnds(rate)
    if (!exact && rate === main) return [peak(main), peak(main)]
    // The multiple of the shared curve that comes closest.
    const ends = meanEnds(times(rate, shape)).map(
      (each, side) => each / (meanEnds(times(shape, shape))[side] || 1),
    )
    if (peak(combine([times(shape, fixed(ends[0], ends[1])), rate], (x, y) => x - y)) > 0.05 * peak(main))
      draft.approximated(settings[1], 'Every axis follows the curve of the fastest.')
    return ends
  })
  const whole = solid || [angles[0], angles[1], rates[0], rates[1]].some((each) => !isZero(each))
  draft.set({ spinOverLife: multiplierOf(shape) })
  if (!whole) draft.set({ angle: meanRange(angles[2]), spin: rangeOf(speeds[2]) })
  else
    draft.set({
      orientation: byAxis((i) => meanRange(angles[i])),
      angularVelocity: byAxis((i) => rangeOf(speeds[i])),
    })
}
