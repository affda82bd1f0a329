import { Color } from 'three'
import { isBetween, mapEnds, OR_BETWEEN, readOrBetween, type Between, type OrBetween } from './between.js'
import { readKeys, type CurveValue, type Keys } from './curves.js'
import { isMarked, leaf, readEach, type Leaf } from './leaf.js'
import { readNumber, readVector, type Vec3 } from './numbers.js'

/** A CSS string or hex number in sRGB, a `Color`, or linear `[r, g, b]` (above 1 for bloom). */
export type ColorValue = string | number | Color | readonly [r: number, g: number, b: number]
type ListedColor = Exclude<ColorValue, number>
/** One colour, or a list from which each particle draws one. */
export type Palette = ColorValue | readonly ListedColor[]
/** Evenly spaced colours, or `[t, colour]` keys with t rising from 0 to 1. */
export type Gradient =
  ColorValue | readonly ListedColor[] | readonly (readonly [t: number, color: ColorValue])[]

/** A gradient in normal form. */
export type GradientValue = OrBetween<Keys<Vec3>>

/** No light is this bright, so three numbers with one above it are hex colours in a list. */
const BRIGHTEST = 1000
const A_COLOR = 'a CSS string that three reads, a hex number, a Color or linear [r, g, b]'
const CSS = /^(#([\da-f]{3}){1,2}|(rgb|hsl)a?\(\s*[\d.]+%?(\s*,\s*[\d.]+%?){2,3}\s*\))$/

export function readColor(value: unknown): Vec3 | undefined {
  if (typeof value === 'string') {
    const style = value.trim().toLowerCase()
    if (!CSS.test(style) && !Object.hasOwn(Color.NAMES, style)) return undefined
    // three leaves the colour as it was when it cannot read the style.
    value = new Color(NaN, 0, 0).setStyle(style)
  } else if (readNumber(value, { min: 0, max: 0xffffff, integer: true }) !== undefined) {
    value = new Color(value as number)
  }
  const parts = isMarked(value, 'isColor') ? (value as Color).toArray() : value
  return Array.isArray(parts) ? readVector(parts, { min: 0, max: BRIGHTEST }) : undefined
}

const hasNumbers = (value: unknown): boolean =>
  Array.isArray(value) && value.some((item) => typeof item === 'number')

const explain =
  (allowed: string) =>
  (value: unknown): string =>
    hasNumbers(value)
      ? `is not linear [r, g, b] from 0 to ${BRIGHTEST}; in a list, write hex colours as strings, such as "#ff8800"`
      : `is not a colour (${A_COLOR})${allowed}`

export function color(): Leaf<ColorValue, Vec3> {
  return leaf({ kind: 'color' }, explain(''), readColor)
}

export function palette(): Leaf<Palette | Between<ColorValue>, Vec3[] | Between<Vec3>> {
  return leaf(
    { kind: 'palette' },
    explain(' or a list of colours; or { between: [a, b] } with two colours'),
    (value) => {
      if (isBetween(value)) return readOrBetween(value, readColor) as Between<Vec3> | undefined
      const colors = readEach(Array.isArray(value) && !hasNumbers(value) ? value : [value], readColor)
      return colors?.length ? colors : undefined
    },
  )
}

const readGradient = (value: unknown): Keys<Vec3> | undefined =>
  readKeys(Array.isArray(value) && !hasNumbers(value) ? value : [[0, value]], readColor)

export function gradient(): Leaf<OrBetween<Gradient> | null, GradientValue | null> {
  return leaf(
    { kind: 'gradient' },
    explain(`, a list of colours, or [t, colour] keys with t rising from 0 to 1${OR_BETWEEN}`),
    (value) => (value === null ? null : readOrBetween(value, readGradient)),
  )
}

/** A gradient as curves of red, green and blue. Sample all three with one `blendChannel`. */
export const splitGradient = (gradient: GradientValue): CurveValue[] =>
  [0, 1, 2].map((part) =>
    mapEnds(gradient, (keys: Keys<Vec3>): Keys<number> => keys.map(([t, color]) => [t, color[part]])),
  )
