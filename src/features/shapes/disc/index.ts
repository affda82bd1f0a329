import { random, SHAPE } from '../../../math/random.js'
import { hollowOf, roundEntries } from '../../../simulation/birth/shape-entries.js'
import { drawTurn, turn, type ShapePoint } from '../../../simulation/birth/shape.js'
import { tagged } from '../../../values/structure.js'
import { defineShape } from '../../define.js'

export interface Disc {
  radius: number
  surface: boolean
  /** The share of its area that is left empty. */
  hollow: number
  /** The share of the radius that the last draw came to. */
  reach: number
}

/** It leaves the direction from the centre in `turn`. */
export function placeOnDisc(point: ShapePoint, disc: Disc): void {
  disc.reach = Math.sqrt(disc.hollow + (1 - disc.hollow) * random(point.key, SHAPE + 2))
  const distance = disc.radius * disc.reach
  // On the rim it turns with the direction that `aim` drew, so a hollow cone is one clean sheet.
  drawTurn(point, disc.surface ? SHAPE + 1 : SHAPE + 3)
  point.x = distance * turn.cos
  point.z = distance * turn.sin
}

/** A disc in the xz plane; particles leave along +y. */
export const discShape = defineShape('discShape', tagged('disc', roundEntries), {
  create(config) {
    const disc = { radius: config.radius, surface: config.surface, hollow: hollowOf(config, 2), reach: 0.5 }
    const outward = config.direction === 'outward'
    return {
      sample(point) {
        placeOnDisc(point, disc)
        if (!outward) return
        // So that even with no radius it throws a flat ring.
        point.dx = turn.cos
        point.dy = 0
        point.dz = turn.sin
      },
    }
  },
})
