import { vec4 } from 'three/tsl'
import type { ResolvedConfig } from '../../../config/schema.js'
import type { AfterMoveTwin } from '../../../tsl/motion.js'
import { WrapBox } from './box.js'
import { wrapSize } from './index.js'

export const afterMove: AfterMoveTwin<ResolvedConfig & { wrap: boolean | 'camera' }> = (
  uniforms,
  position,
) => {
  const placed = new WrapBox()
  const box = uniforms.on(({ config, pose, space }) => {
    placed.place(wrapSize(config) ?? [0, 0, 0], pose, space, config.wrap === 'camera')
    return placed
  })
  const inverse = box.mat4((each) => each.inverse)
  const place = inverse.mul(vec4(position, 1)).xyz.toConst()
  const laps = place.abs().sub(0.5).ceil().mul(place.sign())
  const shift = vec4(laps.mul(box.vec3((each) => each.axes)), 0)
  position.subAssign(box.mat4((each) => each.matrix).mul(shift).xyz)
}
