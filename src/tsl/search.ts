import { Break, If, Loop, uint } from 'three/tsl'
import type { Bool, Uint } from './types.js'

/** A binary search for the first of `count` indices that passes a test which all later ones pass too; else the last. */
export function firstPassing(count: Uint, passes: (index: Uint) => Bool): Uint {
  const first = uint(0).toVar()
  const last = count.sub(uint(1)).toVar()
  Loop({ start: 0, end: 32 }, () => {
    If(first.greaterThanEqual(last), () => void Break())
    const middle = first.add(last).shiftRight(uint(1)).toConst()
    If(passes(middle), () => void last.assign(middle)).Else(() => void first.assign(middle.add(uint(1))))
  })
  return first
}
