import { random, SHAPE } from '../../../math/random.js'
import { tagged } from '../../../values/structure.js'
import { drawTurn, roundEntries, turn, type ShapePoint } from '../../../simulation/birth/shape.js'
import { defineShape } from '../../define.js'

export function placeOnDisc(point: ShapePoint, disc: { radius: number; surface: boolean }): void {
  const distance = disc.surface ? disc.radius : disc.radius * Math.sqrt(random(point.key, SHAPE + 2))
  // On the rim it turns with the direction that `aim` drew, so a hollow cone is one clean sheet.
  drawTurn(point, disc.surface ? SHAPE + 1 : SHAPE + 3)
  point.x = distance * turn.cos
  point.z = distance * turn.sin
}

/** A disc in the xz plane; particles leave along +y. */
export const discShape = defineShape('discShape', tagged('disc', roundEntries), {
  create: (config) => ({
    sample: (point) => placeOnDisc(point, config),
  }),
})
