import type { Camera, Material, Mesh, Scene, WebGLRenderer } from 'three'
import { contextOf, isLinked } from '../../render/three-internals.js'
import { ParticleMaterial } from '../../render/webgl/particle-material.js'

/** The shaders that a context has drawn with lately, and so has no need to link. */
const known = /* @__PURE__ */ new WeakMap<object, Set<string>>()
const MAX_KNOWN = 256

/** Has a `WebGLRenderer`'s driver link a field's programs on another thread, where it can. */
export class ParallelLink {
  /** Each material's `version` when its link began, and when it was last drawn. */
  private readonly started = new Map<Material, number>()
  private readonly drawn = new Map<Material, number>()

  /** Whether the mesh has a shader of the kit's that it has yet to be drawn with. */
  isNew({ material }: Mesh): boolean {
    return material instanceof ParticleMaterial && this.drawn.get(material) !== material.version
  }

  /** Just before such a mesh is drawn: whether that draw is to be skipped, as it would have to wait for the link. */
  awaits(renderer: WebGLRenderer, scene: Scene, camera: Camera, mesh: Mesh, mayWait: boolean): boolean {
    const material = mesh.material as ParticleMaterial
    const started = this.started.get(material) === material.version
    if (mayWait && started && !isLinked(renderer, material)) return true
    const { shaderKey } = material
    const shaders = known.get(contextOf(renderer)) ?? new Set()
    known.set(contextOf(renderer), shaders)
    if (
      mayWait &&
      !started &&
      !shaders.has(shaderKey) &&
      renderer.extensions.has('KHR_parallel_shader_compile')
    ) {
      this.start(renderer, scene, camera, mesh, material)
      return true
    }
    if (shaders.size === MAX_KNOWN) shaders.clear()
    shaders.add(shaderKey)
    this.drawn.set(material, material.version)
    return false
  }

  /** three cannot compile in the middle of a drawing, and the program depends on the target that the drawing goes to. */
  private start(renderer: WebGLRenderer, scene: Scene, camera: Camera, mesh: Mesh, material: Material): void {
    const target = renderer.getRenderTarget()
    queueMicrotask(() => {
      const before = renderer.getRenderTarget()
      renderer.setRenderTarget(target)
      // Without its children, whose lights three would count twice.
      renderer.compile(Object.create(mesh, { children: { value: [] } }) as Mesh, camera, scene)
      renderer.setRenderTarget(before)
      this.started.set(material, material.version)
    })
  }
}
