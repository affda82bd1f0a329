import {
  CustomBlending,
  DoubleSide,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderLib,
  ShaderMaterial,
  UniformsUtils,
  type IUniform,
} from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import { same } from '../../values/same.js'
import { setBlendFactors } from '../look/blending.js'
import { fragmentShader } from './glsl/fragment.js'
import { vertexShader } from './glsl/vertex.js'

/** Preprocessor flags. Those that are falsy are left out. */
export type Flags = Record<string, unknown>

/** The material of particles, of their trails and of their shadows. The flags say which, and with what features. */
export class ParticleMaterial extends ShaderMaterial {
  /** While this is set, three hands over `scene.environment` as it does to its own Lambert material. */
  isMeshLambertMaterial = false
  envMap = null

  constructor(uniforms: Record<string, IUniform> = {}) {
    super()
    this.uniforms = uniforms
    this.side = DoubleSide
    this.blending = CustomBlending
    this.blendSrcAlpha = OneFactor
    this.blendDstAlpha = OneMinusSrcAlphaFactor
    this.transparent = this.forceSinglePass = this.fog = this.clipping = true
    // An override material would look for the instance matrices.
    this.allowOverride = this.depthWrite = false
  }

  /** Recompiles only if the flags or the GLSL differ from the last time. */
  configure(flags: Flags, { blending, depthTest, shader }: ResolvedConfig): void {
    const names = Object.keys(flags).filter((name) => flags[name])
    const program = {
      defines: Object.fromEntries(names.map((name) => [name, ''])),
      vertexShader: vertexShader(shader),
      fragmentShader: fragmentShader(!!flags.SPRITE, shader),
    }
    if (Object.entries(program).some(([key, value]) => !same(this[key as keyof this], value)))
      Object.assign(this, program, { needsUpdate: true })
    this.lights = this.isMeshLambertMaterial = !!flags.LIT
    this.vertexColors = !!flags.VERTEX_COLORS
    if (this.lights && !this.uniforms.ambientLightColor)
      Object.assign(this.uniforms, UniformsUtils.clone(ShaderLib.lambert.uniforms), { ...this.uniforms })
    this.depthTest = depthTest
    setBlendFactors(this, blending)
  }
}
