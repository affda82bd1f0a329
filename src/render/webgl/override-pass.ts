import type { Camera, IUniform, Material, Mesh, Scene, WebGLRenderer } from 'three'
import type { NamedLook } from '../look/field-look.js'
import { variantOf } from '../three-internals.js'
import type { ParticleMaterial } from './particle-material.js'

/** Hands the placed vertex to another material's vertex shader. */
export const handOverLook: NamedLook = {
  glsl: {
    vertexDeclarations: 'vec3 kitOwnPlace, kitOwnNormal; bool kitShown = false;',
    vertex: /* glsl */ `
  kitOwnPlace = (inverse(modelViewMatrix) * vec4(vKitPlace, 1)).xyz;
  kitOwnNormal = kitUnit(viewNormal * mat3(modelViewMatrix), vec3(0, 0, 1));
  kitShown = particle.color.a > .004;`,
  },
}

/** The kit's vertex shader, and then the other's, which takes the placed vertex for one of a plain mesh. */
function joinShaders({ defines, vertexShader }: ParticleMaterial, other: string): string {
  const flags = Object.keys(defines)
  const isDeclared = (chunk: string): boolean => /common|_pars_/.test(chunk) && vertexShader.includes(chunk)
  return /* glsl */ `
${flags.map((flag) => `#define ${flag}`).join('\n')}
#define main kitMain
${vertexShader}
${[...flags, 'main', 'USE_INSTANCING'].map((flag) => `#undef ${flag}`).join('\n')}
#define main kitOtherMain
#define position kitOwnPlace
#define normal kitOwnNormal
#define instanceMatrix mat4(1)
${other.replace(/#include <\w+>/g, (chunk) => (isDeclared(chunk) ? '' : chunk))}
#undef main

void main() {
  kitMain();
  if (kitShown) kitOtherMain();
  else gl_Position = vec4(2, 2, 2, 1);
}`
}

const MAX_VARIANTS = 16

interface Variant {
  material: Material
  /** Those of its program, which are the override's own and the placer's. */
  uniforms: Record<string, IUniform>
  own: Record<string, IUniform>
  /** The sum of the versions of both. */
  version: number
}

/** Draws mesh particles with a scene's `overrideMaterial`, as outlines, selective bloom and normal passes need. */
export class OverridePass {
  private readonly variants = new Map<Material, Variant>()

  /** `placer` has the particles' shader, with `handOverLook`. It is never drawn itself. */
  constructor(readonly placer: ParticleMaterial) {}

  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera, mesh: Mesh): void {
    const { placer } = this
    const override = scene.overrideMaterial!
    const variant = this.variants.get(override) ?? this.add(override)
    const { material, uniforms, own } = variant
    if (variant.version !== (variant.version = override.version + placer.version)) material.needsUpdate = true
    Object.assign(uniforms, placer.uniforms, own)
    renderer.renderBufferDirect(camera, scene, mesh.geometry, material, mesh, null as never)
  }

  dispose(): void {
    for (const { material } of this.variants.values()) material.dispose()
    this.variants.clear()
  }

  private add(override: Material): Variant {
    const { placer } = this
    // An app may make a new material for each pass.
    if (this.variants.size === MAX_VARIANTS) this.dispose()
    const material = variantOf(override)
    const variant: Variant = { material, uniforms: {}, own: {}, version: -1 }
    material.precision = 'highp'
    material.customProgramCacheKey = () => override.customProgramCacheKey() + joinShaders(placer, '')
    material.onBeforeCompile = (shader, renderer) => {
      override.onBeforeCompile(shader, renderer)
      variant.own = shader.uniforms
      shader.uniforms = Object.assign(variant.uniforms, placer.uniforms, variant.own)
      shader.vertexShader = joinShaders(placer, shader.vertexShader)
    }
    this.variants.set(override, variant)
    return variant
  }
}
