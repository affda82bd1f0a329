import { Material, type IUniform } from 'three'
import { same } from '../../values/same.js'
import { blank } from '../copies.js'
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
  /** Whether three has given it a program. */
  compiled = false

  constructor(uniforms: Record<string, IUniform> = {}) {
    super()
    initBlending(this)
    this.uniforms = uniforms
    this.fog = this.clipping = true
    // Times, hashes and slot numbers need all 32 bits, whatever the renderer's default.
    this.precision = 'highp'
    // An override material would look for the instance matrices.
    this.allowOverride = false
  }

  /** The same for two materials that would share a program in one scene. */
  get shaderKey(): string {
    return [Object.keys(this.defines), this.side, this.vertexShader, this.fragmentShader].join()
  }

  override onBeforeCompile(): void {
    this.compiled = true
  }

  override clone(): this {
    return blank(new ParticleMaterial()) as this
  }

  override dispose(): void {
    this.compiled = false
    super.dispose()
  }

  /** Drops all that leads to its particles. */
  letGo(): void {
    for (const name of Object.keys(this.uniforms)) if (/^(kit|clonk)/.test(name)) delete this.uniforms[name]
    this.beforeDraw = []
    this.onBeforeRender = Material.prototype.onBeforeRender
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
