import { measureCurve } from '../../../simulation/motion/life-curve/tsl.js'
import type { PassTwin } from '../../../tsl/force.js'
import type { Clearance } from './index.js'

export const force: PassTwin<Clearance> = (uniforms, particle) => {
  const radius = particle.size.mul(uniforms.float(({ share }) => share)).toConst()
  const { mean, last } = measureCurve(particle)
  particle.radius.assign(radius.mul(last.max(0)))
  particle.shrink.assign(radius.mul(mean.sub(last).max(0)).mul(2).div(particle.dt))
}
