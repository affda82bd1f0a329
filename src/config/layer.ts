import { Euler, Matrix4, Quaternion, Vector3 } from 'three'
import * as v from 'valibot'
import { boolean } from '../values/choices.js'
import { scaling, vector } from '../values/numbers.js'
import type { Output } from './entries.js'

/** What a layer of an effect takes beside the config. */
export const layerEntries = {
  /** The layer's place within its effect. Default `[0, 0, 0]`. */
  position: v.optional(vector()),
  /** Its turn within its effect: Euler XYZ, in radians. Default `[0, 0, 0]`. */
  rotation: v.optional(vector()),
  /** Its scale within its effect: one number or `[x, y, z]`. Default 1. */
  scale: v.optional(scaling()),
  /** Keep its own `color` when the whole effect, or one play of it, is given one. Default false. */
  keepColor: v.optional(boolean()),
  /** With false it is not drawn, but it plays on and feeds its sub-emitters. Default true. */
  visible: v.optional(boolean()),
}

export type LayerOptions = Partial<Output<typeof layerEntries>>

/** From a layer's frame to its effect's; undefined if they are the same. */
export function layerMatrix({ position, rotation, scale }: LayerOptions): Matrix4 | undefined {
  if (!position && !rotation && !scale) return undefined
  return new Matrix4().compose(
    new Vector3(...(position ?? [0, 0, 0])),
    new Quaternion().setFromEuler(new Euler(...(rotation ?? [0, 0, 0]))),
    new Vector3(...(scale ?? [1, 1, 1])),
  )
}
