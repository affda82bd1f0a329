// transform.ts gives the reasons.
import { varyingProperty } from 'three/tsl'
import type { Vec2 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import type { Particle } from '../../../webgpu/draw/particle.js'
import { vertexUv, type ShaderInputs } from '../../../webgpu/draw/shader-inputs.js'

interface TransformNodes {
  vertex(particle: Particle, placed: unknown, inputs: ShaderInputs): void
  place(inputs: ShaderInputs): Vec2
}

/** The twin of `transformLook`. */
export function transformNodes(name: string): TransformNodes {
  const offset = varyingProperty('vec2', `vKit${name}Offset`)
  return {
    vertex({ age, life }, _placed, inputs) {
      const { flags } = inputs
      if (!flags[`${name}_MOVED`]) return
      const given = inputs.vec4(`kit${name}Offset`)
      const scrolled = given.zw.mul(age)
      const steady = given.xy.add(flags[`${name}_TILED`] ? scrolled.fract() : scrolled)
      offset.assign(
        flags[`${name}_CURVED`] ? steady.add(inputs.curve(`kit${name}OffsetOverLife`, life).xy) : steady,
      )
    },
    place(inputs) {
      if (!inputs.flags[`${name}_MOVED`]) return vertexUv
      const matrix = inputs.vec4(`kit${name}Matrix`)
      const { x, y } = vertexUv.sub(0.5)
      return matrix.xy.mul(x).add(matrix.zw.mul(y)).add(offset).toConst()
    },
  }
}

const { vertex, place } = transformNodes('Map')

export const look: NodeLook = { vertex, uv: (uv, inputs) => (inputs.flags.SPRITE ? place(inputs) : uv) }
