import { If, mix, select, sqrt } from 'three/tsl'
import { hollowOf } from '../../../simulation/birth/shape-entries.js'
import { drawTurn, pick, type ShapePoint, type ShapeTwin } from '../../../tsl/shape.js'
import type { Float, Vec3 } from '../../../tsl/types.js'
import type { discShape } from './index.js'

/** Returns the direction from the centre, and the share of the radius that the place is at. */
export function placeOnDisc(point: ShapePoint, [radius, surface, hollow]: Float[]): [Vec3, Float] {
  const reach = sqrt(mix(hollow, 1, pick(point, 2))).toConst()
  const outward = drawTurn(point, select(surface.equal(1), pick(point, 1), pick(point, 3))).toConst()
  point.position.assign(outward.mul(radius.mul(reach)))
  return [outward, reach]
}

export const shape: ShapeTwin<typeof discShape> = {
  numbers: (config) => [
    config.radius,
    +config.surface,
    hollowOf(config, 2),
    +(config.direction === 'outward'),
  ],
  sample(point, numbers) {
    const [outward] = placeOnDisc(point, numbers)
    If(numbers[3].equal(1), () => void point.direction.assign(outward))
  },
}
