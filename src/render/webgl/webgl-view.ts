import { BufferGeometry, type Camera, type PerspectiveCamera, type Scene, type WebGLRenderer } from 'three'
import type { Field } from '../../simulation/field.js'
import type { FieldView, ViewHost } from '../field-view.js'
import { isAligned, isAnimated } from '../look/features.js'
import { createBody } from '../look/geometries.js'
import { ParticleFrame } from '../particles/particle-frame.js'
import { ParticleMesh } from '../particles/particle-mesh.js'
import { ColumnTexture } from './column-texture.js'
import { Dressing, type DrawnMesh } from './dressing.js'
import { ParticleMaterial } from './particle-material.js'
import { StreamUpload } from './stream-upload.js'
import { TrailTexture } from './trail-texture.js'
import { createUniforms, writeMoment } from './uniforms.js'

/** Draws a field with three's `WebGLRenderer`. */
export class WebGLView implements FieldView {
  readonly mesh: DrawnMesh
  offScreen = false
  private readonly ribbons: DrawnMesh
  private readonly uniforms = createUniforms()
  private readonly frame: ParticleFrame
  private readonly dressing: Dressing
  private readonly records: ColumnTexture
  private readonly launches: ColumnTexture
  private readonly stream: StreamUpload
  private readonly history = new TrailTexture()
  /** three makes its table of GPU objects anew when a lost context is restored. */
  private properties?: unknown
  private renders = 0
  private drawn = false

  constructor(
    private readonly field: Field,
    host: ViewHost,
  ) {
    const { pool } = field
    this.frame = new ParticleFrame(field)
    // Made first, so that three draws them first and each particle lies over its trail.
    this.ribbons = this.createMesh(new BufferGeometry())
    const mesh = (this.mesh = this.createMesh(createBody(null)))
    mesh.onBeforeShadow = (renderer, _object, _camera, light, _geometry, material) => {
      ;(material as ParticleMaterial).uniformsNeedUpdate = true
      this.uniforms.kitLightView.value = light.matrixWorldInverse
      this.drawn = true
      mesh.count = this.frame.count
      this.face(renderer, light)
    }
    this.dressing = new Dressing(field, host, this.uniforms, this.frame.bounds, mesh, this.ribbons)
    this.records = new ColumnTexture(pool, pool.record, true)
    this.launches = new ColumnTexture(pool, pool.motion)
    this.stream = new StreamUpload(this.frame.stream)
  }

  get animated(): boolean {
    return isAnimated(this.field.config)
  }

  update(renderer: WebGLRenderer): void {
    const { field, frame, mesh, ribbons, stream, uniforms } = this
    const { config, closedForm, trail } = field
    if (this.properties && renderer.properties !== this.properties) this.disposeParticles()
    this.properties = renderer.properties
    if (renderer.info.render.frame !== this.renders) this.offScreen = !this.drawn && frame.count > 0
    this.renders = renderer.info.render.frame
    this.drawn = false

    this.dressing.update(renderer)
    const sorted = config.sort === 'depth'
    frame.update(isAligned(config) || trail ? (sorted ? 8 : 7) : 4)
    writeMoment(uniforms, field)
    uniforms.kitRecords.value = this.records.update(renderer)
    if (closedForm) {
      uniforms.kitLaunches.value = this.launches.update(renderer)
      stream.dispose()
    } else {
      this.launches.dispose()
      stream.update(sorted)
    }
    uniforms.kitStream.value = stream.texture ?? null
    stream.attach(mesh.geometry)
    mesh.count = ribbons.count = frame.count
    mesh.boundingBox = ribbons.boundingBox = null

    if (!trail) return this.history.dispose()
    uniforms.kitHistory.value = this.history.update(trail, frame.trail.changed)
    stream.attach(ribbons.geometry)
    ribbons.layers.mask = mesh.layers.mask
    ribbons.renderOrder = mesh.renderOrder
    ribbons.frustumCulled = mesh.frustumCulled
    ribbons.receiveShadow = mesh.receiveShadow
    ribbons.material.clippingPlanes = mesh.material.clippingPlanes
    ribbons.material.toneMapped = mesh.material.toneMapped
  }

  dispose(): void {
    this.dressing.dispose()
    this.disposeParticles()
    for (const mesh of [this.mesh, this.ribbons]) {
      mesh.dispose()
      mesh.count = 0
    }
    this.frame.count = 0
  }

  private disposeParticles(): void {
    for (const held of [this.records, this.launches, this.stream, this.history]) held.dispose()
  }

  private createMesh(geometry: BufferGeometry): DrawnMesh {
    const material = new ParticleMaterial(this.uniforms)
    const mesh = new ParticleMesh(geometry, material, this.frame.bounds)
    // The material's hook and not the mesh's, which is the user's to set.
    material.onBeforeRender = (renderer, scene, camera) => this.beforeDraw(mesh, renderer, scene, camera)
    return mesh
  }

  private beforeDraw(mesh: DrawnMesh, renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const { frame, uniforms } = this
    this.drawn = true
    // A pass that overrides materials wants normals or depths, not colours.
    mesh.count = scene.overrideMaterial ? 0 : frame.count
    if (mesh.count === 0) return
    this.face(renderer, camera)
    this.dressing.sceneDepth?.value.capture(renderer, scene, camera, uniforms.kitViewport.value)
    this.stream.sortFor(camera, frame.bounds.local ? mesh.matrixWorld : undefined)
  }

  private face(renderer: WebGLRenderer, camera: Camera): void {
    const { kitViewport, kitPlanes } = this.uniforms
    if (camera.viewport) kitViewport.value.copy(camera.viewport)
    else renderer.getCurrentViewport(kitViewport.value)
    kitPlanes.value.x = (camera as PerspectiveCamera).near
    kitPlanes.value.y = (camera as PerspectiveCamera).far
  }
}
