import { aim, type ShapeTwin } from '../../../tsl/shape.js'

export const shape: ShapeTwin = {
  sample: ({ key, direction }) => void direction.assign(aim(key)),
}
