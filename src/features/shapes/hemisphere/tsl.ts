import type { ShapeTwin } from '../../../tsl/shape.js'
import { sampleBall } from '../sphere/tsl.js'
import type { hemisphereShape } from './index.js'

export const shape: ShapeTwin<typeof hemisphereShape> = {
  numbers: ({ radius, surface }) => [radius, +surface],
  sample: (point, numbers) => sampleBall(point, numbers, 0),
}
