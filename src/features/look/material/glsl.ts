import {
  MeshDepthMaterial,
  MeshDistanceMaterial,
  RGBADepthPacking,
  type IUniform,
  type Material,
  type WebGLRenderer,
} from 'three'
import { uniformsOf } from '../../../render/three-internals.js'
import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import { ParticleMaterial } from '../../../render/webgl/particle-material.js'
import { isMarked } from '../../../values/leaf.js'
import { handOver, joinShaders } from './join.js'
import type { Variant } from './variant.js'

/** One of three's materials, with the particles' shaders put before its own. */
class Joined {
  /** It is never drawn itself. */
  readonly placer = new ParticleMaterial()
  private version = -1
  private key = ''
  /** Those of its program, and the names of those that the user's `onBeforeCompile` added. */
  private uniforms: Record<string, IUniform> = {}
  private added: string[] = []

  constructor(
    readonly material: Material,
    private readonly variant?: Variant,
  ) {
    material.precision = 'highp'
    material.customProgramCacheKey = () =>
      `${variant?.source.customProgramCacheKey()}${variant?.opaque}${this.key}`
    material.onBeforeCompile = (shader, renderer) => {
      // A ShaderMaterial's are the user's own object.
      const before = shader.uniforms
      shader.uniforms = { ...before }
      variant?.source.onBeforeCompile(shader, renderer)
      this.added = Object.keys(shader.uniforms).filter((name) => !(name in before))
      this.uniforms = Object.assign(shader.uniforms, this.placer.uniforms)
      joinShaders(this.placer, shader, !!variant?.opaque)
    }
  }

  /** Call it once the `placer` is set up. */
  refresh(): void {
    const { placer } = this
    Object.assign(this.uniforms, placer.uniforms)
    if (this.version === (this.version = placer.version)) return
    this.key = [Object.keys(placer.defines), placer.vertexShader, placer.fragmentShader].join()
    this.material.needsUpdate = true
  }

  /** An app that keeps the `shader` of its last `onBeforeCompile` must still reach both programs through it. */
  shareUniforms(renderer: WebGLRenderer): void {
    const { added, uniforms } = this
    const theirs = added.length > 0 && uniformsOf(renderer, this.variant!.source)
    for (let i = 0; theirs && i < added.length; i++)
      uniforms[added[i]] = theirs[added[i]] ?? uniforms[added[i]]
  }

  dispose(): void {
    this.material.dispose()
  }
}

/** Shadows are three's own too, so that they take the material's cut-outs and displacement. */
export const createGlsl = (variant: Variant): GlslLook => ({
  overrideMaterial(mesh, looks, { renderer, keep, setUp, warn }) {
    const { source, material } = variant
    if (isMarked(source, 'isNodeMaterial'))
      return warn('material is a node material, which needs a WebGPURenderer, so it is not applied')
    const unlit = [...looks.filter(({ name }) => name !== 'lit'), { glsl: handOver }]
    const casting = unlit.filter(({ glsl }) => !glsl?.skipInShadows)
    const main = keep('joined', variant, () => new Joined(material, variant))
    const depth = keep(
      'joinedDepth',
      variant,
      () => new Joined(new MeshDepthMaterial({ depthPacking: RGBADepthPacking })),
    )
    const distance = keep('joinedDistance', variant, () => new Joined(new MeshDistanceMaterial()))
    setUp(main.placer, unlit)
    for (const { placer } of [depth, distance]) setUp(placer, casting, { SHADOW: true })
    for (const each of [main, depth, distance]) each.refresh()

    const own = mesh.material as Material
    material.allowOverride = false
    material.onBeforeRender = (...given) => {
      own.onBeforeRender(...given)
      source.onBeforeRender(...given)
    }
    variant.follow = (stale) => {
      main.shareUniforms(renderer)
      if (stale) depth.material.needsUpdate = distance.material.needsUpdate = true
    }
    mesh.material = Object.assign(material, { beforeDraw: main.placer.beforeDraw })
    mesh.customDepthMaterial = depth.material
    mesh.customDistanceMaterial = distance.material
  },
})
