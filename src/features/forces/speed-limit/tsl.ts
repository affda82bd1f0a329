import { If } from 'three/tsl'
import { lag } from '../../../simulation/motion/drag-integral/tsl.js'
import { measureCurve } from '../../../simulation/motion/life-curve/tsl.js'
import type { ForceTwin } from '../../../tsl/force.js'
import type { speedLimit } from './index.js'

export const force: ForceTwin<typeof speedLimit> = (uniforms, particle) => {
  const { velocity, acceleration, dt, decay } = particle
  const limit = uniforms
    .float((config) => config.speed)
    .mul(measureCurve(particle).mean)
    .toConst()
  const damping = decay.mul(dt).toConst()
  const reach = dt.div(damping.mul(lag(damping)).add(1))
  const change = acceleration.sub(velocity.mul(decay)).mul(reach).toConst()
  const [before, after] = [velocity.length().toConst(), velocity.add(change).length().toConst()]
  const excess = before.max(after).sub(limit).toConst()
  If(excess.greaterThan(0), () => {
    const share = excess.div(after.sub(before).abs().max(excess))
    const rate = uniforms
      .float((config) => config.coefficient)
      .mul(share)
      .toConst()
    const heading = velocity.add(change.mul(lag(rate.mul(dt)))).toConst()
    acceleration.addAssign(heading.mul(rate.mul(limit).div(heading.length().max(1e-9))))
    decay.addAssign(rate)
  })
}
