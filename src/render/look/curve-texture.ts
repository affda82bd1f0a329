import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RGBAFormat } from 'three'
import { blendChannel, endsOf, isBetween } from '../../values/between.js'
import { splitGradient, type GradientValue } from '../../values/colors.js'
import { sampleCurve, type CurveValue, type Keys } from '../../values/curves.js'
import type { Keep } from './resources.js'
import { createShares } from './share.js'

/**
 * Up to four curves, sampled together as x, y, z and w. One that is missing is 1. Each `between` has a blend of its
 * own, except that x, y and z of a `color` share that of x.
 */
export type CurveChannels = readonly (CurveValue | null | undefined)[] & { readonly color?: boolean }

/** Where one of the looks' `curves` lies in the texture. */
export interface CurveRow {
  name: string
  row: number
  /** With a `between`: the random channel of each part's blend toward the next row. */
  blends?: number[]
}

type Row = readonly (Keys<number> | null | undefined)[]

/** 240 intervals, so that keys at halves, thirds, quarters, fifths and twentieths fall on a texel. */
export const CURVE_SAMPLES = 241

const LARGEST_HALF = 65504

const share = /* @__PURE__ */ createShares<string, DataTexture>()

/** Rows in the texture: a power of two, so that a sample takes nothing from the next row. */
export function curveRows(curves: readonly CurveRow[]): number {
  const { row, blends } = curves.at(-1)!
  return 2 ** Math.ceil(Math.log2(row + (blends ? 2 : 1)))
}

export const colorChannels = (gradient: GradientValue | null, opacity: CurveValue | null): CurveChannels =>
  Object.assign([...(gradient ? splitGradient(gradient) : [null, null, null]), opacity], { color: true })

/** The most that a curve multiplies by. A life with no end takes no curve, so it is never less than 1. */
export const peakOf = (curve: CurveValue | null): number =>
  Math.max(1, ...endsOf(curve ?? []).flatMap((keys) => keys.map((key) => key[1])))

function bake(curves: Row[], rows: number): DataTexture {
  const data = new Uint16Array(4 * CURVE_SAMPLES * rows).map((_, at) => {
    const texel = at >> 2
    const keys = curves[Math.floor(texel / CURVE_SAMPLES)]?.[at & 3]
    const value = keys ? sampleCurve(keys, (texel % CURVE_SAMPLES) / (CURVE_SAMPLES - 1)) : 1
    return DataUtils.toHalfFloat(Math.max(-LARGEST_HALF, Math.min(value, LARGEST_HALF)))
  })
  const texture = new DataTexture(data, CURVE_SAMPLES, rows, RGBAFormat, HalfFloatType)
  texture.minFilter = texture.magFilter = LinearFilter
  texture.needsUpdate = true
  return texture
}

/** Curves as the rows of a texture, shared by all the fields that have the same ones. */
export function curveTexture(named: Record<string, CurveChannels>, keep: Keep): [DataTexture, CurveRow[]] {
  const rows: Row[] = []
  const curves = Object.entries(named).map(([name, parts]): CurveRow => {
    const row = rows.length
    const blended = parts.some(isBetween)
    for (const end of blended ? [0, 1] : [0]) rows.push(parts.map((part) => part && endsOf(part)[end]))
    if (!blended) return { name, row }
    return {
      name,
      row,
      blends: [0, 1, 2, 3].map((part) => blendChannel(name, parts.color && part < 3 ? 0 : part)),
    }
  })
  const key = JSON.stringify(rows)
  return [keep('curves', key, () => share(key, () => bake(rows, curveRows(curves)))).value, curves]
}
