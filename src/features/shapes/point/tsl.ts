import { aim, type ShapeTwin } from '../../../tsl/shape.js'

export const shape: ShapeTwin = {
  sample: (point) => void point.direction.assign(aim(point)),
}
