import { select, vec3 } from 'three/tsl'
import { HOME } from '../../../simulation/pool/attributes.js'
import type { ForceTwin } from '../../../tsl/force.js'
import type { spring } from './index.js'

const ORIGIN = [0, 0, 0]

export const force: ForceTwin<typeof spring> = (uniforms, { position, mass, acceleration, read }) => {
  const anchored = uniforms.flag((config) => config.position)
  const anchor = uniforms.vec3((config) => config.position ?? ORIGIN)
  const stiffness = uniforms.float((config) => config.stiffness)
  const [x, y, z] = HOME.map(read)
  const toward = select(anchored, anchor, vec3(x, y, z))
    .sub(position)
    .toConst()
  const slack = uniforms.float((config) => config.restLength).div(toward.length().max(1e-9))
  acceleration.addAssign(toward.mul(stiffness.mul(slack.oneMinus()).div(mass)))
}
