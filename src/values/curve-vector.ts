import * as v from 'valibot'
import type { OrBetween } from './between.js'
import { curve, type Curve, type CurveValue } from './curves.js'
import { leaf, readEach, type Leaf } from './leaf.js'
import type { Limits } from './numbers.js'

type Axis = OrBetween<Curve> | number | null
/** A curve for each of x, y and z, in normal form. An axis with none is null. */
export type CurveVector = [CurveValue | null, CurveValue | null, CurveValue | null]

const asCurve = (part: unknown): unknown => (typeof part === 'number' ? [part] : part)

/** Pass `{}` for curves that may go below 0. */
export function curveVector(
  limits: Limits = { min: 0 },
): Leaf<readonly [x: Axis, y: Axis, z: Axis] | null, CurveVector | null> {
  const axis = curve(limits)
  const problem = (value: unknown): string => {
    if (!Array.isArray(value) || value.length !== 3) return 'is not [x, y, z], each a curve, a number or null'
    const at = [0, 1, 2].findIndex((i) => !v.is(axis, asCurve(value[i])))
    return `is refused: its ${'xyz'[at]} ${v.safeParse(axis, asCurve(value[at])).issues![0].message}`
  }
  return leaf({ kind: 'curveVector', ...limits }, problem, (value) => {
    if (value === null) return null
    const axes = readEach(value, (part) =>
      v.is(axis, asCurve(part)) ? v.parse(axis, asCurve(part)) : undefined,
    )
    return axes?.length === 3 ? (axes as CurveVector) : undefined
  })
}
