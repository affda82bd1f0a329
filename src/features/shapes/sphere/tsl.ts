import { float, select } from 'three/tsl'
import { aim, pick, type ShapePoint, type ShapeTwin } from '../../../tsl/shape.js'
import type { Float } from '../../../tsl/types.js'
import type { sphereShape } from './index.js'

/** `bottom` is the cosine of the largest angle from +y. */
export function sampleBall(point: ShapePoint, [radius, surface]: Float[], bottom: number): void {
  const volume = pick(point, 2).max(1e-30)
  point.direction.assign(aim(point.key, float(1), float(bottom)))
  point.position.assign(point.direction.mul(radius.mul(select(surface.equal(1), 1, volume.pow(1 / 3)))))
}

export const shape: ShapeTwin<typeof sphereShape> = {
  numbers: ({ radius, surface }) => [radius, +surface],
  sample: (point, numbers) => sampleBall(point, numbers, -1),
}
