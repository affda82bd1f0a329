import type { CpuBackend } from '../../../simulation/cpu-backend.js'
import { blendChannel } from '../../../values/between.js'
import { curveAt, type CurveValue } from '../../../values/curves.js'
import { shareOfRange } from '../by-speed/share.js'

/** The options that change a particle's size as it is drawn. A slim build may lack all but the first. */
export interface Sizing {
  sizeOverLife: CurveValue | null
  sizeAxesOverLife?: readonly (CurveValue | null)[] | null
  bySpeed?: { range: readonly number[]; size: CurveValue | null } | null
  geometry?: unknown
}

const OVER_LIFE = /* @__PURE__ */ blendChannel('kitSizeOverLife')
const BY_SPEED = /* @__PURE__ */ blendChannel('kitSizeBySpeed')
const AXES = /* @__PURE__ */ blendChannel('kitSizeAxesOverLife')

/** Gives, by slot, what the shader now multiplies a particle's size by along its longest axis. */
export function sizeFactor({ pool, drawn }: CpuBackend, config: Sizing): (slot: number) => number {
  const { sizeOverLife, sizeAxesOverLife, bySpeed, geometry } = config
  const { birth, lifetime, key } = pool.columns
  const axes = [...(geometry ? 'XYZ' : 'XY')].map((axis) => {
    const attribute = pool.attributes.find(({ name }) => name === `sizeAxes${axis}`)
    return attribute && pool.column(attribute)!.floats
  })
  const overLife = (curve: CurveValue | null | undefined, slot: number, channel: number): number =>
    curve && lifetime[slot] < Infinity
      ? curveAt(curve, (pool.now - birth[slot]) / lifetime[slot], key[slot], channel)
      : 1
  return (slot) => {
    let factor = 0
    for (let i = 0; i < axes.length; i++)
      factor = Math.max(factor, (axes[i]?.[slot] ?? 1) * overLife(sizeAxesOverLife?.[i], slot, AXES + i))
    if (bySpeed?.size)
      factor *= curveAt(bySpeed.size, shareOfRange(drawn, slot, bySpeed.range), key[slot], BY_SPEED)
    return factor * overLife(sizeOverLife, slot, OVER_LIFE)
  }
}
