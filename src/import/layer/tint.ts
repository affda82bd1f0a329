import { Color } from 'three'
import type { OrBetween } from '../../values/between.js'
import type { ColorValue, Gradient } from '../../values/colors.js'
import { sampleCurve } from '../../values/curves.js'
import type { Vec3 } from '../../values/numbers.js'
import { alike, combine, fixed, isRandom, ONE, peak, times, timesOf, type Signal } from './signal.js'
import { toLinear, toSrgb } from './srgb.js'
import { keptKeys, listed, short } from './write-values.js'

export type Rgba = [r: number, g: number, b: number, a: number]

/** A colour that may vary over time and from one particle to the next. */
export type Tint = readonly [r: Signal, g: Signal, b: Signal, a: Signal]

export const WHITE: Tint = [ONE, ONE, ONE, ONE]

/** How far a gradient may stray from its source, in sRGB. */
const TOLERANCE = 0.02

export const byChannel = (make: (channel: number) => Signal): Tint => [make(0), make(1), make(2), make(3)]
export const plain = (from: readonly number[], to = from): Tint => byChannel((c) => fixed(from[c], to[c]))
export const blend = (from: Tint, to: Tint): Tint => byChannel((c) => [from[c][0], to[c][1]])
export const multiply = (a: Tint, b: Tint): Tint => byChannel((c) => times(a[c], b[c]))
export const brighten = (tint: Tint, by: Signal | number): Tint =>
  byChannel((c) => (c < 3 ? times(tint[c], by) : tint[c]))
export const linear = (tint: Tint): Tint => byChannel((c) => (c < 3 ? combine([tint[c]], toLinear) : tint[c]))
export const brightest = (tint: Tint): number => Math.max(...tint.slice(0, 3).map(peak))
export const isWhite = (tint: Tint): boolean => tint.slice(0, 3).every((channel) => alike(channel, ONE))

/** Linear red, green and blue at one end of the blend. */
export const colorAt = (tint: Tint, side: number, t: number): Vec3 =>
  [0, 1, 2].map((c) => Math.max(0, sampleCurve(tint[c][side], t))) as Vec3

/** A hex string, unless it is too bright for one. */
export function colorOf(rgb: Vec3): Exclude<ColorValue, number> {
  if (Math.max(...rgb) > 1.001) return rgb.map((part) => short(Math.min(1000, part), 3)) as Vec3
  return `#${new Color(...rgb).getHexString()}`
}

function reduce(tint: Tint, side: number): Gradient {
  const at = timesOf(tint.slice(0, 3).map((channel) => channel[side]))
  const colors = at.map((t) => colorAt(tint, side, t))
  const kept = keptKeys(at.length, (from, to, i) => {
    const share = (at[i] - at[from]) / (at[to] - at[from])
    const errors = colors[i].map((value, c) =>
      Math.abs(toSrgb(colors[from][c] + (colors[to][c] - colors[from][c]) * share) - toSrgb(value)),
    )
    return Math.max(...errors) / TOLERANCE
  })
  const keys = kept.map((i): [number, ReturnType<typeof colorOf>] => [at[i], colorOf(colors[i])])
  return keys.every(([, color]) => String(color) === String(keys[0][1])) ? keys[0][1] : listed(keys)
}

/** The gradient of a linear tint's colour; none where it is white. */
export function gradientOf(tint: Tint): OrBetween<Gradient> | undefined {
  if (isWhite(tint)) return undefined
  return tint.slice(0, 3).some(isRandom) ? { between: [reduce(tint, 0), reduce(tint, 1)] } : reduce(tint, 0)
}
