import { dot, If, sqrt } from 'three/tsl'
import type { ForceTwin } from '../../../tsl/force.js'
import { softenedCore, type attractor } from './index.js'

export const force: ForceTwin<typeof attractor> = (uniforms, { position, acceleration }) => {
  const centre = uniforms.vec3((config) => config.position)
  const strength = uniforms.float((config) => config.strength)
  const toward = centre.sub(position).toConst()
  const squared = dot(toward, toward).toConst()
  const softened = squared.add(uniforms.float((config) => softenedCore(config.softening))).toConst()
  If(squared.lessThanEqual(uniforms.float((config) => config.radius ** 2)), () => {
    acceleration.addAssign(toward.mul(strength.div(softened.mul(sqrt(softened)))))
  })
}
