import type { Camera, Material, Texture, WebGPURenderer } from 'three/webgpu'
import { BaseView } from '../../render/base-view.js'
import type { Frameloop, ViewHost } from '../../render/field-view.js'
import type { MeshLook } from '../../render/look/field-look.js'
import type { DrawData } from '../../render/particles/draw-data.js'
import type { ParticleMesh } from '../../render/particles/particle-mesh.js'
import type { Backend } from '../../simulation/backend.js'
import { CpuBackend } from '../../simulation/cpu-backend.js'
import type { Field } from '../../simulation/field.js'
import { isMarked } from '../../values/leaf.js'
import { onDeviceLost, whyNoStorage } from '../device.js'
import type { GpuSelector } from '../selector.js'
import { ignoreInstanceMatrices, isShadowPass, keepPipelines } from '../three-internals.js'
import { twinsOf } from '../twins.js'
import { graphFor, type NodeExtension } from './graph.js'
import { NodeBuffer, type Readable } from './node-buffer.js'
import type { NodeLook } from './node-look.js'
import { ParticleNodeMaterial } from './particle-node-material.js'
import { quad } from './quad.js'
import { meshStates } from './shader-inputs.js'

/** Draws a field with three's `WebGPURenderer`, on WebGPU or on its WebGL 2 fallback. */
export class NodeView extends BaseView<ParticleNodeMaterial, NodeBuffer> {
  data: DrawData<Readable> = this.upload
  private extension?: NodeExtension
  private stopWatching?: () => void

  constructor(
    readonly renderer: WebGPURenderer,
    field: Field<Backend>,
    host: ViewHost,
    private readonly findExtension: () => NodeExtension | undefined,
    private readonly selector: GpuSelector,
  ) {
    super(field, host, () => new ParticleNodeMaterial())
    this.meshes.forEach(ignoreInstanceMatrices)
    // The materials have no nodes until the first update.
    this.setVisible(false)
  }

  override get animated(): boolean {
    return super.animated || !!this.findExtension()
  }

  update(_renderer: unknown, _scene: unknown, camera: Camera, frameloop?: Frameloop): void {
    const { renderer, mesh, meshes } = this
    // They stay hidden if anything below throws.
    this.setVisible(false)
    if (!renderer.hasInitialized()) return
    this.stopWatching ??= onDeviceLost(renderer, (error) => this.host.report(error))
    this.see(renderer.domElement, camera, frameloop)
    if (this.extension !== (this.extension = this.findExtension())) this.reconfigure()
    const data = (this.data = this.gather())
    this.updateMeshes(data.count, data.extraAttributes, !!this.field.settings.closedForm)
    // This renderer orders transparent objects by their geometry's sphere, and not by their own.
    const sphere = mesh.boundingSphere
    for (let i = 0; i < meshes.length; i++) meshes[i].geometry.boundingSphere = sphere
    this.setVisible(true)
  }

  beforeDraw(camera: Camera, override: Material | null): void {
    const { meshes } = this
    const forShadow = isShadowPass(override)
    const held = this.loader?.holdsBack(camera, this.count)
    this.drawn = true
    // Any other pass that overrides materials wants the normals or the depths of surfaces, which only mesh particles have.
    for (let i = 0; i < meshes.length; i++) {
      const solid = meshes[i] === this.mesh && this.look?.main.primitive.opaque
      meshes[i].count = held || (override && !forShadow && !solid) ? 0 : this.countOf(meshes[i])
    }
    // A shadow map is drawn in the middle of the picture, whose order must stand.
    this.sortFor(forShadow ? this.viewer.camera! : camera)
  }

  override dispose(): void {
    this.setVisible(false)
    if (this.ready) keepPipelines(this.renderer, 'vKitPlace')
    super.dispose()
    this.selector.dispose()
    this.stopWatching?.()
    this.stopWatching = undefined
  }

  protected release(material: Material): void {
    material.dispose()
  }

  protected createBuffer(prop: string, integer?: boolean): NodeBuffer {
    return new NodeBuffer(this, prop, integer)
  }

  protected configure(
    mesh: ParticleMesh<ParticleNodeMaterial>,
    { looks, uniforms, curves, ...look }: MeshLook,
  ): void {
    const { field, renderer, data } = this
    const flags = {
      ...look.flags,
      PACKED: !!data.packed,
      CLOSED_FORM: !!field.settings.closedForm,
      EXTENDED: !!this.extension,
    }
    const twins: Record<string, NodeLook> = {}
    for (const { name } of looks) {
      const twin = name === 'quad' ? quad : name && (twinsOf(name) as { look?: NodeLook }).look
      if (!twin) continue
      twins[name!] = twin
      const warning = twin.warning?.(flags, renderer)
      if (warning) field.warn(warning)
    }
    const { values } = this.look!
    const stored = [...data.extraAttributes]
    const variant = { flags, curves, values, stored, storage: !whyNoStorage(renderer) }
    const textures = Object.entries(uniforms).filter((entry): entry is [string, Texture] =>
      isMarked(entry[1], 'isTexture'),
    )
    const state = { view: this, uniforms }
    for (const key of [mesh, mesh.geometry, mesh.material]) meshStates.set(key, state)
    const graph = graphFor(twins, variant, Object.fromEntries(textures), this.extension)
    mesh.material.setGraph(graph)
    for (const { name, materialOverride } of looks)
      if (materialOverride) twins[name!].overrideMaterial!(mesh, materialOverride, graph)
  }

  /** The one place where it matters which backend has the particles. */
  private gather(): DrawData<Readable> {
    const { upload, frame } = this
    // Before the first frame, so that a `compile` gets the shader of the backend that will run.
    if (!this.ready) this.selector.update()
    const backend = this.selector.current
    const onCpu = backend instanceof CpuBackend
    this.updateLook(this.renderer.info.render.calls, !onCpu)
    if (!onCpu) {
      upload.dispose()
      frame.bounds.unbound()
      return backend.drawData()
    }
    this.uploadPool(backend, 8)
    if (upload.packed) upload.motion.resize(frame.stream.floats.length / 4)
    if (upload.packed && !this.look!.order) upload.sendStream(frame.stream)
    return upload
  }

  private setVisible(visible: boolean): void {
    for (let i = 0; i < this.meshes.length; i++) this.meshes[i].material.visible = visible
  }
}
