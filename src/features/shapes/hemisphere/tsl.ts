import { hollowOf } from '../../../simulation/birth/shape-entries.js'
import type { ShapeTwin } from '../../../tsl/shape.js'
import { sampleBall } from '../sphere/tsl.js'
import type { hemisphereShape } from './index.js'

export const shape: ShapeTwin<typeof hemisphereShape> = {
  numbers: (config) => [config.radius, hollowOf(config, 3)],
  sample: (point, numbers) => sampleBall(point, numbers, 0),
}
