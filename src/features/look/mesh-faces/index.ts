import { BackSide, DoubleSide, FrontSide } from 'three'
import * as v from 'valibot'
import { boolean, choice } from '../../../values/choices.js'
import { defineFeature } from '../../define.js'

const look = {
  /** Which faces of a `geometry` are drawn. Default: `front` if it is closed, else `double`. */
  side: v.optional(choice('a side', ['front', 'back', 'double'])),
  /** With false, a `geometry` under `normal` blending hides nothing behind it, as glass or smoke. Default true. */
  depthWrite: v.optional(boolean(), true),
}

const SIDES = { front: FrontSide, back: BackSide, double: DoubleSide }

/** Mesh particles that are seen through, or from within. */
export const meshFaces = defineFeature(
  'meshFaces',
  { look },
  {
    look: ({ side, depthWrite }) =>
      (side || !depthWrite) && { side: side && SIDES[side], translucent: !depthWrite, particleOnly: true },
  },
)
