import * as v from 'valibot'
import { LifeCurve } from '../../../simulation/motion/life-curve/index.js'
import { SIZE } from '../../../simulation/pool/attributes.js'
import { blendChannel } from '../../../values/between.js'
import type { CurveValue } from '../../../values/curves.js'
import { number } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'
import { simd } from '../../simd/index.js'
import { binary } from './wasm.generated.js'

const motion = {
  /** The share of a particle's half size, `sizeOverLife` included, that is kept clear of colliders. Default 0. */
  collisionRadius: v.optional(number({ min: 0, max: 100 }), 0),
}

export interface Clearance {
  /** The radius for a size of 1. */
  share: number
  sizeOverLife: CurveValue | null
}

/** Has particles meet colliders as balls, and not as points. */
export const collisionRadius = defineFeature(
  'collisionRadius',
  { motion },
  {
    requires: [simd],
    pass: {
      describe: ({ collisionRadius, sizeOverLife }, hasColliders): Clearance | false =>
        hasColliders && collisionRadius > 0 && { share: collisionRadius / 2, sizeOverLife },
      create({ share, sizeOverLife }: Clearance) {
        const curve = new LifeCurve(sizeOverLife, blendChannel('kitSizeOverLife'))
        return {
          table: curve.table,
          steers: true,
          attributes: [SIZE],
          apply(span, pool, slots) {
            for (let i = 0; i < span.count; i++) {
              const radius = share * pool.columns.size[slots[i]]
              curve.measure(span, i, pool, slots[i])
              span.radius[i] = radius * Math.max(0, curve.last)
              span.shrink[i] = (2 * radius * Math.max(0, curve.mean - curve.last)) / span.dt[i]
            }
          },
          simd: { binary, uniforms: (out) => void (out[0] = share) },
        }
      },
    },
  },
)
