import { bitcast, float, select, uint } from 'three/tsl'
import type { Float, Uint } from './types.js'

export const asFloat = (bits: Uint): Float => bitcast(bits, 'float') as unknown as Float
export const asBits = (value: Float): Uint => bitcast(value, 'uint') as unknown as Uint

/** A half float in the low 16 bits, rounded as the CPU's births round it. */
export function toHalf(value: Float): Uint {
  const bits = asBits(value).toConst()
  const magnitude = bits.bitAnd(uint(0x7fffffff))
  const rounded = magnitude.sub(uint(0x37fff000)).shiftRight(uint(13))
  const sign = bits.shiftRight(uint(16)).bitAnd(uint(0x8000))
  const capped = select(rounded.greaterThan(uint(0x7bff)), uint(0x7bff), rounded)
  return select(magnitude.lessThan(uint(0x38800000)), uint(0), sign.bitOr(capped))
}

/** The half float in the low 16 bits. Births never write a subnormal one. */
export function fromHalf(bits: Uint): Float {
  const magnitude = bits.bitAnd(uint(0x7fff)).toConst()
  const sign = bits.bitAnd(uint(0x8000)).shiftLeft(uint(16))
  const value = asFloat(magnitude.shiftLeft(uint(13)).add(uint(0x38000000)).bitOr(sign))
  return value.mul(float(magnitude).min(1))
}
