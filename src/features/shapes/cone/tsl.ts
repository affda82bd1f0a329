import { select } from 'three/tsl'
import { aim, type ShapeTwin } from '../../../tsl/shape.js'
import { shape as disc } from '../disc/tsl.js'
import type { coneShape } from './index.js'

export const shape: ShapeTwin<typeof coneShape> = {
  numbers: ({ radius, surface, angle }) => [radius, +surface, Math.cos(angle)],
  sample(point, [radius, surface, cosine]) {
    point.direction.assign(aim(point.key, select(surface.equal(1), cosine, 1).toConst(), cosine))
    disc.sample(point, [radius, surface])
  },
}
