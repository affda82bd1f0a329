// `curveAt` of src/values/curves.ts, for kernels. Drawing samples the baked curves of `ShaderInputs` instead.
import { float, If, Loop, mix, uint } from 'three/tsl'
import { endsOf, isBetween } from '../values/between.js'
import type { CurveValue } from '../values/curves.js'
import type { ReadTable } from './collider.js'
import { random } from './random.js'
import type { Float, Uint } from './types.js'

/** How many keys each end has, then t and the value of each key. A missing curve has none, and is 1 throughout. */
export function curveTable(curve: CurveValue | null): number[] {
  const [from, to] = endsOf(curve ?? [])
  const second = curve && isBetween(curve) ? to : []
  return [from.length, second.length, ...from.flat(), ...second.flat()]
}

function sampleKeys(table: ReadTable, start: Uint, keys: Float, t: Float): Float {
  const value = table(start.add(uint(1))).toVar()
  Loop(keys.toInt().sub(1), ({ i }) => {
    const [from, before, to, after] = [0, 1, 2, 3].map((part) =>
      table(start.add(uint(i.mul(2).add(part)))).toConst(),
    )
    If(t.greaterThanEqual(to), () => void value.assign(after)).ElseIf(t.greaterThan(from), () => {
      value.assign(before.add(after.sub(before).mul(t.sub(from)).div(to.sub(from))))
    })
  })
  return value
}

/** `table` reads a `curveTable`. */
export function curveAt(table: ReadTable, t: Float, key: Uint, channel: number): Float {
  const [first, second] = [table(uint(0)).toConst(), table(uint(1)).toConst()]
  const value = float(1).toVar()
  If(first.greaterThan(0), () => void value.assign(sampleKeys(table, uint(2), first, t)))
  If(second.greaterThan(0), () => {
    const other = sampleKeys(table, uint(first.mul(2).add(2)).toConst(), second, t)
    value.assign(mix(value, other, random(key, channel)))
  })
  return value
}
