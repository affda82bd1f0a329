import { Color, SRGBColorSpace } from 'three'
import * as v from 'valibot'
import { ParticleConfigError, show } from '../../../values/error.js'
import { number } from '../../../values/numbers.js'
import { read, record } from '../../../values/structure.js'

export interface ImagePointsOptions {
  /** The width of the whole image, in units. Default 1. */
  width?: number
  /** Pixels less opaque than this, from 0 to 1, give no point. Default 0.5. */
  threshold?: number
}

/** A `points` shape with a coloured point for each opaque pixel of an `ImageData`, centred in the xy plane. */
export function pointsFromImage(
  image: { data: ArrayLike<number>; width: number; height: number },
  options: ImagePointsOptions = {},
): { type: 'points'; positions: Float32Array; colors: Float32Array } {
  const { width, threshold } = read(
    record('pointsFromImage', {
      width: v.optional(number({ min: 0 }), 1),
      threshold: v.optional(number({ min: 0, max: 1 }), 0.5),
    }),
    options,
  )
  if (!image?.data || image.data.length !== 4 * image.width * image.height) {
    throw new ParticleConfigError(
      'image',
      `${show(image)} is not RGBA pixels; pass a canvas's getImageData(…)`,
    )
  }
  const { data } = image
  const pitch = width / image.width
  const color = new Color()
  const positions: number[] = []
  const colors: number[] = []
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 255 * threshold) continue
    const column = (at / 4) % image.width
    const row = Math.floor(at / 4 / image.width)
    positions.push((column + 0.5 - image.width / 2) * pitch, (image.height / 2 - row - 0.5) * pitch, 0)
    color.setRGB(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, SRGBColorSpace)
    colors.push(color.r, color.g, color.b)
  }
  return { type: 'points', positions: new Float32Array(positions), colors: new Float32Array(colors) }
}
