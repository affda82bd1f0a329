import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RGBAFormat } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import { sampleCurve, type Keys } from '../../values/curves.js'
import { createShares, type Share } from './share.js'

/** 240 intervals, so that keys at halves, thirds, quarters, fifths and twentieths fall on a texel. */
export const CURVE_SAMPLES = 241
/** Over life: colour and opacity, then size. Along a trail: colour and opacity, then width. */
export const CURVE_ROWS = 4

const LARGEST_HALF = 65504

const shareTexture = /* @__PURE__ */ createShares<string, DataTexture>()

const channels = (gradient?: Keys<number[]> | null): (Keys<number> | undefined)[] =>
  [0, 1, 2].map((part) => gradient?.map(([t, color]) => [t, color[part]]))

/** The most that a curve multiplies by. A life with no end takes no curve, so it is never less than 1. */
export const peakOf = (curve: Keys<number> | null): number =>
  Math.max(1, ...(curve ?? []).map((key) => key[1]))

/** A config's curves and gradients as rows of a texture, shared by all the fields that have the same ones. */
export function shareCurves(config: ResolvedConfig): Share<DataTexture> {
  const { trail } = config
  const rows = [
    [...channels(config.colorOverLife), config.opacityOverLife],
    [config.sizeOverLife],
    [...channels(trail?.colorOverLength), trail?.opacityOverLength],
    [trail?.widthOverLength],
  ]
  return shareTexture(JSON.stringify(rows), () => {
    const data = new Uint16Array(4 * CURVE_SAMPLES * CURVE_ROWS).map((_, at) => {
      const texel = at >> 2
      const keys = rows[Math.floor(texel / CURVE_SAMPLES)][at & 3]
      const value = keys ? sampleCurve(keys, (texel % CURVE_SAMPLES) / (CURVE_SAMPLES - 1)) : 1
      return DataUtils.toHalfFloat(Math.min(value, LARGEST_HALF))
    })
    const texture = new DataTexture(data, CURVE_SAMPLES, CURVE_ROWS, RGBAFormat, HalfFloatType)
    texture.minFilter = texture.magFilter = LinearFilter
    texture.needsUpdate = true
    return texture
  })
}
