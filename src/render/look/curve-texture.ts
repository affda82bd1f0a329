import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RGBAFormat } from 'three'
import { sampleCurve, type Keys } from '../../values/curves.js'
import type { Keep } from './resources.js'
import { createShares } from './share.js'

/** Up to four curves, sampled together as x, y, z and w. One that is missing is 1. */
export type CurveChannels = readonly (Keys<number> | null | undefined)[]

/** 240 intervals, so that keys at halves, thirds, quarters, fifths and twentieths fall on a texel. */
export const CURVE_SAMPLES = 241

const LARGEST_HALF = 65504

const share = /* @__PURE__ */ createShares<string, DataTexture>()

/** Rows in the texture of so many curves: a power of two, so that a sample takes nothing from the next row. */
export const curveRows = (curves: number): number => 2 ** Math.ceil(Math.log2(curves))

export const colorChannels = (
  gradient: Keys<number[]> | null,
  opacity: Keys<number> | null,
): CurveChannels => [
  ...[0, 1, 2].map((part) => gradient?.map(([t, color]): [number, number] => [t, color[part]])),
  opacity,
]

/** The most that a curve multiplies by. A life with no end takes no curve, so it is never less than 1. */
export const peakOf = (curve: Keys<number> | null): number =>
  Math.max(1, ...(curve ?? []).map((key) => key[1]))

function bake(curves: CurveChannels[]): DataTexture {
  const rows = curveRows(curves.length)
  const data = new Uint16Array(4 * CURVE_SAMPLES * rows).map((_, at) => {
    const texel = at >> 2
    const keys = curves[Math.floor(texel / CURVE_SAMPLES)]?.[at & 3]
    const value = keys ? sampleCurve(keys, (texel % CURVE_SAMPLES) / (CURVE_SAMPLES - 1)) : 1
    return DataUtils.toHalfFloat(Math.min(value, LARGEST_HALF))
  })
  const texture = new DataTexture(data, CURVE_SAMPLES, rows, RGBAFormat, HalfFloatType)
  texture.minFilter = texture.magFilter = LinearFilter
  texture.needsUpdate = true
  return texture
}

/** Curves as the rows of a texture, shared by all the fields that have the same ones. */
export function curveTexture(curves: CurveChannels[], keep: Keep): DataTexture {
  const key = JSON.stringify(curves)
  return keep('curves', key, () => share(key, () => bake(curves))).value
}
