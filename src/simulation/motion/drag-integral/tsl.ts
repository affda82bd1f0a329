import { exp, float, If } from 'three/tsl'
import type { Float } from '../../../tsl/types.js'

/** x += v · reach + a · push, and v = v · keep + a · reach. */
export interface DragIntegral {
  keep: Float
  reach: Float
  push: Float
}

/** Below this the exact form would subtract two nearly equal 32-bit numbers. */
const SERIES_BELOW = 0.3

/** The exact solution of dv/dt = a − decay · v over `dt`, for constant a. */
export function dragIntegral(dt: Float, decay: Float): DragIntegral {
  const z = decay.mul(dt).toConst()
  const small = z.min(SERIES_BELOW).toConst()
  const series = [-1 / 720, 1 / 120, -1 / 24, 1 / 6]
    .reduce<Float>((sum, factor) => sum.mul(small).add(factor), float(1 / 5040))
    .mul(small)
    .negate()
    .add(0.5)
    .toConst()
  const push = dt.mul(dt).mul(series).toVar()
  const reach = dt.mul(small.mul(series).oneMinus()).toVar()
  If(z.greaterThan(SERIES_BELOW), () => {
    reach.assign(exp(z.min(80).negate()).oneMinus().div(decay))
    push.assign(dt.sub(reach).div(decay))
  })
  return { keep: decay.mul(reach).oneMinus().toConst(), reach, push }
}

export const lag = (z: Float): Float => z.add(3).div(z.add(6)).toConst()
