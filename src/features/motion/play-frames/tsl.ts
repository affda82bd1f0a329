// index.ts gives the reasons.
import { mat4, transpose, uint, vec4 } from 'three/tsl'
import type { Mat4 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import type { Particle } from '../../../webgpu/draw/particle.js'
import type { ShaderInputs } from '../../../webgpu/draw/shader-inputs.js'

function frameOf({ values }: Particle, inputs: ShaderInputs): Mat4 {
  const [x, y, z] = [0, 1, 2].map((row) => inputs.buffer('kitPlays')(uint(values.play).mul(3).add(row)))
  return (transpose(mat4(x, y, z, vec4(0, 0, 0, 1))) as Mat4).toConst()
}

export const look: NodeLook = {
  view: (toView, particle, inputs) => toView.mul(frameOf(particle, inputs)).toConst(),
}
