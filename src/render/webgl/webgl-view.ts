import {
  NoBlending,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector3,
  Vector4,
  type Camera,
  type Matrix4,
  type PerspectiveCamera,
  type Scene,
  type WebGLRenderer,
} from 'three'
import type { Field } from '../../simulation/field.js'
import { BaseView } from '../base-view.js'
import type { ViewHost } from '../field-view.js'
import { combine, type MeshLook } from '../look/field-look.js'
import type { ParticleMesh } from '../particles/particle-mesh.js'
import { DataTextureBuffer } from './data-texture-buffer.js'
import { valuesChunk } from './glsl/particle.js'
import { ParticleMaterial } from './particle-material.js'
import { StreamAttributes } from './stream-attributes.js'

type Mesh = ParticleMesh<ParticleMaterial>

const SHADOW_MATERIALS = ['customDepthMaterial', 'customDistanceMaterial'] as const

/** Draws a field with three's `WebGLRenderer`. */
export class WebGLView extends BaseView<ParticleMaterial, DataTextureBuffer> {
  declare readonly field: Field
  renderer?: WebGLRenderer
  private readonly attributes = new StreamAttributes()
  /** All the materials share these. The GLSL that declares each says what it holds. */
  private readonly uniforms = {
    kitRecord: this.upload.record,
    kitMotion: this.upload.motion,
    kitExtra: this.upload.extra,
    kitClock: { value: new Vector3() },
    kitGravity: { value: new Vector4() },
    kitForce: { value: new Vector3() },
    kitViewport: { value: new Vector4() },
    kitPlanes: { value: new Vector2() },
    kitLightView: { value: null as Matrix4 | null },
  }

  constructor(field: Field, host: ViewHost) {
    super(field, host, () => new ParticleMaterial(UniformsUtils.clone(UniformsLib.fog)))
    for (const mesh of this.meshes) {
      Object.assign(mesh.material.uniforms, this.uniforms)
      // The material's hook and not the mesh's, which is the user's to set.
      mesh.material.onBeforeRender = (renderer, scene, camera) =>
        this.beforeDraw(mesh, renderer, scene, camera)
    }
    this.mesh.onBeforeShadow = (renderer, _object, camera, light, _geometry, material) => {
      ;(material as ParticleMaterial).uniformsNeedUpdate = true
      this.uniforms.kitLightView.value = light.matrixWorldInverse
      this.drawn = true
      this.mesh.count = this.count
      this.face(renderer, light)
      this.sortFor(camera)
    }
  }

  update(renderer: WebGLRenderer): void {
    const { mesh, meshes, upload, attributes } = this
    const { stream } = this.frame
    this.renderer = renderer
    this.updateLook(renderer.info.render.frame)
    // three uploads attributes before it says which camera is drawing, so a stream that is sorted goes as a texture.
    const sorted = !!this.look!.order
    this.uploadPool(this.field.backend, sorted ? 8 : 7)
    if (sorted) upload.motion.resize(stream.floats.length / 4)
    else if (upload.packed) upload.motion.dispose()
    attributes.update(upload.packed && !sorted ? stream : undefined)
    this.updateMeshes(upload.count, upload.extraAttributes, (upload.packed ? 1 : 0) + (this.casts ? 2 : 0))
    for (let i = 0; i < meshes.length; i++)
      if (meshes[i] === mesh || meshes[i].parent) attributes.attach(meshes[i].geometry)
    this.writeClock()
  }

  override dispose(): void {
    super.dispose()
    for (const key of SHADOW_MATERIALS) this.mesh[key]?.dispose()
    this.attributes.update()
  }

  protected createBuffer(_prop: string, integer?: boolean): DataTextureBuffer {
    return new DataTextureBuffer(this, integer)
  }

  protected configure(mesh: Mesh, look: MeshLook): void {
    const { material } = mesh
    const { keep } = this.resources
    const values = valuesChunk(this.look!.values, this.upload.extraAttributes)
    const CLOSED_FORM = !this.upload.packed
    const setUp = (target: ParticleMaterial, own: MeshLook, flags?: Record<string, boolean>): void => {
      for (const [name, value] of Object.entries(own.uniforms))
        target.uniforms[name] = value instanceof DataTextureBuffer ? value : { value }
      target.lights = target.vertexColors = false
      target.setShader(own, { CLOSED_FORM, ...flags }, values)
      target.beforeDraw = own.looks.flatMap(({ glsl }) => glsl?.setUp?.(target, this.renderer!, keep) ?? [])
    }
    setUp(material, look)
    if (mesh !== this.mesh || !this.casts) return
    const casting = look.looks.filter(({ glsl }) => !glsl?.skipInShadows)
    for (const key of SHADOW_MATERIALS) {
      const shadow = (mesh[key] ??= new ParticleMaterial({ ...this.uniforms })) as ParticleMaterial
      setUp(shadow, combine(casting, keep), { SHADOW: true, POINT_SHADOW: key === 'customDistanceMaterial' })
      shadow.blending = NoBlending
      shadow.depthWrite = true
      shadow.fog = false
    }
  }

  /** Variance shadow maps draw the receivers too. */
  private get casts(): boolean {
    return this.mesh.castShadow || this.mesh.receiveShadow
  }

  /** Fields are set one by one, since a double that is passed to a call may be boxed. */
  private writeClock(): void {
    const { kitClock, kitGravity, kitForce } = this.uniforms
    const { closedForm } = this.field.settings
    kitClock.value.x = this.field.backend.pool.now
    kitClock.value.y = this.upload.tail
    kitClock.value.z = this.upload.ring
    if (!closedForm) return
    const { acceleration, force, drag } = closedForm
    kitGravity.value.x = acceleration[0]
    kitGravity.value.y = acceleration[1]
    kitGravity.value.z = acceleration[2]
    kitGravity.value.w = drag
    kitForce.value.fromArray(force)
  }

  private beforeDraw(mesh: Mesh, renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.drawn = true
    // A pass that overrides materials wants normals or depths, not colours.
    mesh.count = scene.overrideMaterial ? 0 : this.count
    if (mesh.count === 0) return
    this.face(renderer, camera)
    const { beforeDraw } = mesh.material
    for (let i = 0; i < beforeDraw.length; i++) beforeDraw[i](scene, camera, this.uniforms.kitViewport.value)
    this.sortFor(camera)
  }

  private face(renderer: WebGLRenderer, camera: Camera): void {
    const { kitViewport, kitPlanes } = this.uniforms
    if (camera.viewport) kitViewport.value.copy(camera.viewport)
    else renderer.getCurrentViewport(kitViewport.value)
    kitPlanes.value.x = (camera as PerspectiveCamera).near
    kitPlanes.value.y = (camera as PerspectiveCamera).far
  }
}
