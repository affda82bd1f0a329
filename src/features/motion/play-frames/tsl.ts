// index.ts gives the reasons.
import { mat4, transpose, uint, vec3, vec4 } from 'three/tsl'
import type { Mat4 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import type { Particle } from '../../../webgpu/draw/particle.js'
import { transformDirection, transformPoint } from '../../../webgpu/draw/placing.js'
import type { ShaderInputs } from '../../../webgpu/draw/shader-inputs.js'

function frameOf({ values }: Particle, inputs: ShaderInputs): Mat4 {
  const [x, y, z] = [0, 1, 2].map((row) => inputs.buffer('kitPlays')(uint(values.play).mul(3).add(row)))
  return (transpose(mat4(x, y, z, vec4(0, 0, 0, 1))) as Mat4).toConst()
}

export const look: NodeLook = {
  displace(particle, inputs) {
    if (!inputs.flags.STRIP) return
    const frame = frameOf(particle, inputs)
    const [x, y, z] = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((axis) =>
      transformDirection(frame, axis).length(),
    )
    particle.position.assign(transformPoint(frame, particle.position))
    particle.velocity.assign(transformDirection(frame, particle.velocity))
    particle.size.mulAssign(x.add(y).add(z).div(3))
  },
  view: (toView, particle, inputs) =>
    inputs.flags.STRIP ? toView : toView.mul(frameOf(particle, inputs)).toConst(),
}
