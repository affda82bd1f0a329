import { Break, float, If, Loop, uint, vec3 } from 'three/tsl'
import type { ForceTwin } from '../../../tsl/force.js'
import { keyOf, random } from '../../../tsl/random.js'
import { JITTER_GAIN, JITTER_RATE, MAX_KICKS, type jitter } from './index.js'

export const force: ForceTwin<typeof jitter> = (uniforms, { age, dt, key, acceleration }) => {
  const strength = uniforms.float((config) => config.strength * JITTER_GAIN)
  const from = age.sub(dt.mul(0.5)).mul(JITTER_RATE).toConst()
  const to = from.add(dt.mul(JITTER_RATE)).toConst()
  const gain = strength.div(to.sub(from).max(1e-9)).toConst()
  Loop(MAX_KICKS, ({ i }) => {
    const kick = from.floor().add(float(i)).toConst()
    If(kick.greaterThanEqual(to), () => void Break())
    const bits = keyOf(key, uint(kick.toInt())).toConst()
    const push = vec3(random(bits, 0), random(bits, 1), random(bits, 2)).sub(0.5)
    acceleration.addAssign(push.mul(gain.mul(to.min(kick.add(1)).sub(from.max(kick)))))
  })
}
