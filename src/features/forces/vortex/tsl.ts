import { cross, dot } from 'three/tsl'
import type { ForceTwin } from '../../../tsl/force.js'
import { VORTEX_CORE, type vortex } from './index.js'

export const force: ForceTwin<typeof vortex> = (uniforms, { position, acceleration }) => {
  const tip = uniforms.vec3((config) => config.axis)
  const axis = tip.normalize().toConst()
  const offset = position.sub(uniforms.vec3((config) => config.position)).toConst()
  const out = offset.sub(axis.mul(dot(offset, axis))).toConst()
  const swirl = cross(axis, out).mul(uniforms.float((config) => config.strength))
  const pull = out.mul(uniforms.float((config) => config.pull))
  acceleration.addAssign(swirl.sub(pull).div(out.length().max(VORTEX_CORE)))
}
