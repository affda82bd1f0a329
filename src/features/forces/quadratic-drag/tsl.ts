import { lag } from '../../../simulation/motion/drag-integral/tsl.js'
import { measureCurve } from '../../../simulation/motion/life-curve/tsl.js'
import type { PassTwin } from '../../../tsl/force.js'
import type { Float } from '../../../tsl/types.js'

export const force: PassTwin<{ quadratic: number }> = (uniforms, particle) => {
  const { velocity, acceleration, dt, mass, decay } = particle
  const speedAfter = (seconds: Float): Float => velocity.add(acceleration.mul(seconds)).length()
  const quadratic = uniforms.float((config) => config.quadratic)
  const gain = quadratic.mul(measureCurve(particle).mean.max(0)).mul(dt).div(mass).toConst()
  const base = decay.mul(dt).mul(0.5).add(1).toConst()
  const rough = gain
    .mul(speedAfter(dt.mul(0.5)))
    .mul(2)
    .toConst()
  const guess = rough.div(base.mul(base).add(rough).sqrt().add(base)).toConst()
  const z = decay.mul(dt).add(guess).toConst()
  const late = lag(z)
  const kept = z.mul(late).add(1).reciprocal().toConst()
  const found = gain
    .mul(kept)
    .mul(speedAfter(dt.mul(late)))
    .toConst()
  decay.addAssign(found.sub(guess).div(found.mul(late).mul(kept).add(1)).add(guess).div(dt))
}
