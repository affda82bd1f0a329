import { random, SHAPE } from '../math/random.js'
import { tagged } from '../values/structure.js'
import { defineShape, type ShapePoint } from './shape.js'
import { roundEntries } from './sphere.js'

export function placeOnDisc(point: ShapePoint, disc: { radius: number; surface: boolean }): void {
  const distance = disc.surface ? disc.radius : disc.radius * Math.sqrt(random(point.key, SHAPE + 2))
  // On the rim it turns with the direction that `aim` drew, so a hollow cone is one clean sheet.
  const turn = 2 * Math.PI * random(point.key, disc.surface ? SHAPE + 1 : SHAPE + 3)
  point.x = distance * Math.cos(turn)
  point.z = distance * Math.sin(turn)
}

/** A disc in the xz plane; particles leave along +y. */
export const disc = defineShape(tagged('disc', roundEntries), (config) => ({
  sample: (point) => placeOnDisc(point, config),
}))
