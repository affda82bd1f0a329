import { If, vec3 } from 'three/tsl'
import type { LinearLaw } from '../../../simulation/motion/force.js'
import { measureCurve } from '../../../simulation/motion/life-curve/tsl.js'
import type { PassTwin } from '../../../tsl/force.js'
import type { Float, Vec3 } from '../../../tsl/types.js'
import type { Weighing } from './index.js'

export const force: PassTwin<Weighing> = (uniforms, particle) => {
  const { acceleration, held, decay, mass, timed } = particle
  const part = (read: (law: LinearLaw) => number): Float =>
    timed(({ lawAt }, time) => (lawAt ? read(lawAt(time)) : 0))
  const vector = (key: 'acceleration' | 'force'): Vec3 => {
    const [x, y, z] = [0, 1, 2].map((axis) => part((law) => law[key][axis]))
    return vec3(x, y, z)
  }
  If(
    uniforms.flag(({ lawAt }) => lawAt),
    () => {
      const { mean } = measureCurve(particle)
      const own = acceleration.sub(held).add(vector('acceleration')).add(vector('force').div(mass))
      acceleration.assign(held.add(own.mul(mean)))
      decay.addAssign(
        part((law) => law.drag)
          .mul(mean.max(0))
          .div(mass),
      )
    },
  ).Else(() => void held.assign(acceleration))
}
