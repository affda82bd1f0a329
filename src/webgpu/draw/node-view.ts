import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  type InstancedBufferAttribute,
  type Material,
  type WebGPURenderer,
} from 'three/webgpu'
import type { FieldView, ViewHost } from '../../render/field-view.js'
import { isAnimated } from '../../render/look/features.js'
import { createBody } from '../../render/look/geometries.js'
import { ParticleMesh } from '../../render/particles/particle-mesh.js'
import { isMarked } from '../../values/leaf.js'
import { hidesDepth, onDeviceLost } from '../device.js'
import type { GpuField } from '../gpu-field.js'
import { drawings, type Drawing } from './drawing.js'
import type { NodeExtension } from './graph.js'
import { readsStorage } from './mirror.js'
import { Outfit, type NodeMesh } from './outfit.js'
import { ParticleNodeMaterial } from './particle-node-material.js'
import { Supply } from './supply.js'

/** Draws a field with three's `WebGPURenderer`, on either of its backends. */
export class NodeView implements FieldView, Drawing {
  readonly mesh: NodeMesh
  readonly supply: Supply
  readonly look: Outfit
  offScreen = false
  private readonly ribbons: NodeMesh
  private stopWatching?: () => void
  private camera?: Camera
  private renders = 0
  private drawn = false

  constructor(
    private readonly renderer: WebGPURenderer,
    readonly field: GpuField,
    private readonly host: ViewHost,
    private readonly extension: () => NodeExtension | undefined,
  ) {
    this.supply = new Supply(renderer, field)
    // Made first, so that three draws them first and each particle lies over its trail.
    this.ribbons = this.createMesh(new BufferGeometry())
    this.mesh = this.createMesh(createBody(null))
    this.look = new Outfit(field, host, {
      body: this.mesh,
      ribbons: this.ribbons,
      bounds: this.supply.frame.bounds,
    })
  }

  get animated(): boolean {
    return isAnimated(this.field.config) || !!this.extension()
  }

  update(_renderer: unknown, _scene: unknown, camera: Camera): void {
    const { renderer, supply, mesh, ribbons } = this
    mesh.count = ribbons.count = 0
    mesh.material.visible = ribbons.material.visible = false
    if (!renderer.hasInitialized()) return
    this.stopWatching ??= onDeviceLost(renderer, (error) => this.host.report(error))
    if (this.renders !== (this.renders = renderer.info.render.calls))
      this.offScreen = !this.drawn && supply.count > 0
    this.drawn = false
    this.camera = camera

    if (this.field.config.depthFade > 0 && hidesDepth(renderer))
      this.field.warn(
        'depthFade is not applied: on the WebGL 2 fallback, the depth of a linear, flat canvas cannot be read',
      )
    this.look.update(readsStorage(renderer), this.extension())
    supply.update()
    mesh.count = ribbons.count = supply.count
    mesh.material.visible = true
    // Particles that are on their way back from the device have no history yet.
    ribbons.material.visible = !this.field.remote
    mesh.boundingBox = ribbons.boundingBox = null
    // This renderer orders transparent objects by their geometry's sphere, and not by their own.
    mesh.geometry.boundingSphere = ribbons.geometry.boundingSphere = mesh.boundingSphere
    const { layers, renderOrder, frustumCulled, receiveShadow } = mesh
    ribbons.layers.mask = layers.mask
    ribbons.renderOrder = renderOrder
    ribbons.frustumCulled = frustumCulled
    ribbons.receiveShadow = receiveShadow
  }

  beforeDraw(camera: Camera, override: Material | null): void {
    const forShadow = isMarked(override, 'isShadowPassMaterial')
    this.drawn = true
    // Any other pass that overrides materials wants normals or depths, not colours.
    this.mesh.count = this.ribbons.count = override && !forShadow ? 0 : this.supply.count
    // A shadow map is drawn in the middle of the picture, whose order must stand.
    this.supply.sortFor(forShadow ? this.camera! : camera, this.mesh.matrixWorld)
  }

  dispose(): void {
    for (const mesh of [this.mesh, this.ribbons]) {
      mesh.material.visible = false
      mesh.count = 0
      mesh.dispose()
    }
    this.look.dispose()
    this.supply.dispose()
    this.field.vacate()
    this.stopWatching?.()
    this.stopWatching = undefined
  }

  private createMesh(geometry: BufferGeometry): NodeMesh {
    const mesh = new ParticleMesh(geometry, new ParticleNodeMaterial(), this.supply.frame.bounds)
    // three applies instance matrices only if they are an instanced attribute.
    mesh.instanceMatrix = new BufferAttribute(new Float32Array(), 16) as InstancedBufferAttribute
    // It has no nodes until the first update.
    mesh.material.visible = false
    drawings.set(mesh, this)
    return mesh
  }
}
