import { float, mix } from 'three/tsl'
import { hollowOf } from '../../../simulation/birth/shape-entries.js'
import { aim, pick, type ShapePoint, type ShapeTwin } from '../../../tsl/shape.js'
import type { Float } from '../../../tsl/types.js'
import type { sphereShape } from './index.js'

/** `bottom` is the cosine of the largest angle from +y. */
export function sampleBall(point: ShapePoint, [radius, hollow]: Float[], bottom: number): void {
  const volume = mix(hollow, 1, pick(point, 2)).max(1e-30)
  point.direction.assign(aim(point, float(1), float(bottom)))
  point.position.assign(point.direction.mul(radius.mul(volume.pow(1 / 3))))
}

export const shape: ShapeTwin<typeof sphereShape> = {
  numbers: (config) => [config.radius, hollowOf(config, 3)],
  sample: (point, numbers) => sampleBall(point, numbers, -1),
}
