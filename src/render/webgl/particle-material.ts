import type { IUniform } from 'three'
import { same } from '../../values/same.js'
import { initBlending } from '../look/blending.js'
import type { MeshLook } from '../look/field-look.js'
import { EnvironmentMaterial } from '../three-internals.js'
import type { BeforeDraw } from './glsl-look.js'
import { fragmentShader } from './glsl/fragment.js'
import { vertexShader } from './glsl/vertex.js'

/** The material of particles and of their shadows. */
export class ParticleMaterial extends EnvironmentMaterial {
  /** What its looks need done just before each draw. */
  beforeDraw: BeforeDraw[] = []

  constructor(uniforms: Record<string, IUniform> = {}) {
    super()
    initBlending(this)
    this.uniforms = uniforms
    this.fog = this.clipping = true
    // An override material would look for the instance matrices.
    this.allowOverride = false
  }

  /** Recompiles only if the flags or the GLSL differ from the last time. `values` is a `valuesChunk`. */
  setShader(look: MeshLook, flags: Record<string, boolean>, values: string): void {
    const names = [...Object.keys(look.flags), ...Object.keys(flags).filter((name) => flags[name])]
    const program = {
      defines: Object.fromEntries(names.map((name) => [name, ''])),
      vertexShader: vertexShader(look, values),
      fragmentShader: fragmentShader(look),
    }
    if (Object.entries(program).some(([key, value]) => !same(this[key as keyof this], value)))
      Object.assign(this, program, { needsUpdate: true })
  }
}
