// src/math/random.ts, bit for bit.
import { float, uint } from 'three/tsl'
import { hash as hashBits } from '../math/random.js'
import type { Float, Uint } from './types.js'

const fold = (bits: Uint, by: number): Uint => bits.bitXor(bits.shiftRight(uint(by)))

export function hash(bits: Uint): Uint {
  const once = fold(bits.toConst(), 16).mul(uint(0x7feb352d)).toConst()
  return fold(fold(once, 15).mul(uint(0x846ca68b)).toConst(), 16)
}

export function random(key: Uint, channel: number): Float {
  const bits = hash(key.add(uint(Math.imul(channel + 1, 0x9e3779b9) >>> 0)))
  return float(bits.shiftRight(uint(8))).mul(2 ** -24)
}

export const keyOf = (stream: Uint, number: Uint): Uint =>
  hash(stream.add(hash(number.add(uint(0x632be5ab)))))

/** `keyOf(key, 0)`. A shader compiler would work out the constant half itself, and refuse its overflow. */
export const nextKey = (key: Uint): Uint => hash(key.add(uint(hashBits(0x632be5ab) >>> 0)))
