import type { LeafInfo } from '../../values/leaf.js'

/** What the control of one leaf is given. */
export interface ControlProps<Value> {
  /** The option's path, which names its inputs. */
  path: string
  info: LeafInfo
  /** In normal form. */
  value: Value
  /** As it was written. */
  written: unknown
  /** Takes the value as a person would write it. */
  onChange(value: unknown): void
}

export const clamp = (value: number, min = -Infinity, max = Infinity): number =>
  Math.min(max, Math.max(min, value))

export const rounded = (value: number): number => Math.round(value * 1000) / 1000
