import type { IUniform } from 'three'
import * as v from 'valibot'
import { text } from '../../../values/choices.js'
import { live } from '../../../values/live.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'

const shaderSchema = record('a shader extension', {
  /** As a `ShaderMaterial` takes them: `{ name: { value } }`. A `value` can be changed at any time. Default: none. */
  uniforms: v.optional(
    live<Record<string, IUniform>>(
      'an object of uniforms, each { value }',
      (value) =>
        Object(value) === value && Object.values(value as object).every((item) => 'value' in Object(item)),
    ),
  ),
  /** GLSL put before both stages: uniforms, varyings and functions. Default: none. */
  declarations: v.optional(text()),
  /** GLSL statements that may change `particle`, before it is placed. Default: none. */
  vertex: v.optional(text()),
  /** GLSL statements that may change `color` at `uv`, before lights, fades and fog. Default: none. */
  fragment: v.optional(text()),
})

const look = {
  /** Adds GLSL and uniforms to the material: `{ uniforms, declarations, vertex, fragment }`. Default: none. */
  shader: v.optional(v.nullable(shaderSchema), null),
}

/** The user's own GLSL. Its statements go in functions, so that they may `return` and see none of the kit's variables. */
export const shader = defineFeature(
  'shader',
  { look },
  {
    look: ({ shader }) =>
      shader && {
        glsl: {
          vertexDeclarations: `${shader.declarations ?? ''}\nvoid kitExtend(inout Particle particle) {\n${shader.vertex ?? ''}\n}`,
          particle: 'kitExtend(particle);',
          fragmentDeclarations: `${shader.declarations ?? ''}\nvoid kitExtend(inout vec4 color, vec2 uv) {\n${shader.fragment ?? ''}\n}`,
          color: 'kitExtend(diffuseColor, vKitUv);',
          setUp: (material) => void Object.assign(material.uniforms, shader.uniforms),
        },
        animated: true,
        needsWholeQuad: true,
      },
  },
)
