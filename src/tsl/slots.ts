import { select, uint } from 'three/tsl'
import type { Uniforms } from './uniforms.js'
import type { Uint } from './types.js'

/** `fixed` slots in a row, then a `ring` of them that starts at `tail`. */
export interface SlotOrder {
  fixed: number
  ring: number
  tail: number
}

/** The slot of the `index`th particle, oldest first. */
export function slotAt(uniforms: Uniforms<SlotOrder>, index: Uint): Uint {
  const ring = uniforms.uint((order) => order.ring)
  const fixed = uniforms.uint((order) => order.fixed)
  const turned = index.add(uniforms.uint((order) => order.tail)).toConst()
  const inRing = select(turned.lessThan(fixed.add(ring)), turned, turned.sub(ring))
  return select(index.lessThan(fixed), index, inRing).toConst()
}

/** The index of one of the two four-value halves that a slot has in a column. */
export const half = (slot: Uint, which: 0 | 1): Uint => slot.mul(uint(2)).add(uint(which))
