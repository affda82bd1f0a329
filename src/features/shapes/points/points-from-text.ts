import { Color } from 'three'
import * as v from 'valibot'
import { choice, text as someText } from '../../../values/choices.js'
import { color as oneColor, type ColorValue } from '../../../values/colors.js'
import { refuse } from '../../../values/error.js'
import { number } from '../../../values/numbers.js'
import { list, read, record } from '../../../values/structure.js'
import { pointsFromImage, type ImagePointsOptions } from './points-from-image.js'

export interface TextPointsOptions extends ImagePointsOptions {
  /** The width of the widest line, in units. Default 1. */
  width?: number
  /** A CSS font, which must have loaded. Each of its pixels is a point. Default `bold 128px sans-serif`. */
  font?: string
  /** A colour, or several that blend from left to right. Emoji keep their own. Default white. */
  color?: ColorValue | readonly Exclude<ColorValue, number>[]
  /** Of lines against each other. Default `center`. */
  align?: 'left' | 'center' | 'right'
  /** The distance between lines, as a multiple of the font's own. Default 1. */
  lineHeight?: number
}

const MAX_SIDE = 16_384
const MAX_PIXELS = 2 ** 24

/** A `points` shape in the form of some text, centred in the xy plane. */
export function pointsFromText(
  text: string,
  options: TextPointsOptions = {},
): ReturnType<typeof pointsFromImage> {
  const { font, color, align, lineHeight, ...forImage } = read(
    record('pointsFromText', {
      width: v.optional(number({ min: 0 })),
      threshold: v.optional(number({ min: 0, max: 1 })),
      font: v.optional(someText(), 'bold 128px sans-serif'),
      color: v.optional(v.unknown(), 'white'),
      align: v.optional(choice('an alignment', ['left', 'center', 'right']), 'center'),
      lineHeight: v.optional(number({ min: 0, max: 100 }), 1),
    }),
    options,
  )
  if (typeof text !== 'string') refuse('text', text, 'is not a string')
  const several = Array.isArray(color) && color.length > 0 && typeof color[0] !== 'number'
  const stops = several ? read(list(oneColor()), color, 'color') : [read(oneColor(), color, 'color')]
  const canvas = new OffscreenCanvas(1, 1)
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  const style = { font, textAlign: align }
  // A canvas passes over a font that it cannot read, in silence.
  context.font = '1px unread'
  if (Object.assign(context, style).font === '1px unread')
    refuse('font', font, 'is not a CSS font, such as "bold 128px sans-serif"')

  const lines = text.split(/\r\n?|\n/)
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity]
  const baselines = lines.map((line, i) => {
    const ink = context.measureText(line)
    const baseline = Math.round(i * lineHeight * (ink.fontBoundingBoxAscent + ink.fontBoundingBoxDescent))
    if (!line.trim()) return baseline
    left = Math.min(left, Math.floor(-ink.actualBoundingBoxLeft))
    right = Math.max(right, Math.ceil(ink.actualBoundingBoxRight))
    top = Math.min(top, Math.floor(baseline - ink.actualBoundingBoxAscent))
    bottom = Math.max(bottom, Math.ceil(baseline + ink.actualBoundingBoxDescent))
    return baseline
  })
  const [width, height] = [right - left, bottom - top]
  if (!(width > 0 && height > 0)) return pointsFromImage({ data: [], width: 0, height: 0 })
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS)
    refuse('text', text, `takes ${width} × ${height} pixels, which is too many; choose a smaller font`)

  // A change of size also clears the style.
  Object.assign(canvas, { width, height })
  const fillStyle = context.createLinearGradient(0, 0, width, 0)
  stops.forEach((stop, i) =>
    fillStyle.addColorStop(i / (stops.length - 1 || 1), new Color(...stop).getStyle()),
  )
  Object.assign(context, style, { fillStyle })
  lines.forEach((line, i) => context.fillText(line, -left, baselines[i] - top))
  return pointsFromImage(context.getImageData(0, 0, width, height), forImage)
}
