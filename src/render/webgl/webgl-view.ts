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
import { admit } from '../copies.js'
import type { Frameloop, ViewHost } from '../field-view.js'
import { combine, type MeshLook } from '../look/field-look.js'
import type { ParticleMesh } from '../particles/particle-mesh.js'
import { DataTextureBuffer } from './data-texture-buffer.js'
import { valuesChunk } from './glsl/particle.js'
import { handOverLook, OverridePass } from './override-pass.js'
import { ParticleMaterial } from './particle-material.js'
import { viewportOf } from './saved-render-state.js'
import { recall, retire } from './spare-materials.js'
import { StreamAttributes } from './stream-attributes.js'

type Mesh = ParticleMesh<ParticleMaterial>

const SHADOW_MATERIALS = ['customDepthMaterial', 'customDistanceMaterial'] as const

/** Draws a field with three's `WebGLRenderer`. */
export class WebGLView extends BaseView<ParticleMaterial, DataTextureBuffer> {
  declare readonly field: Field
  renderer?: WebGLRenderer
  private readonly attributes = new StreamAttributes()
  private readonly shadows: Partial<Record<(typeof SHADOW_MATERIALS)[number], ParticleMaterial>> = {}
  /** Only mesh particles have one. */
  private overridePass?: OverridePass
  /** Whether the looks' passes have run since they were set up. */
  private rehearsed = false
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
    this.mesh.onBeforeShadow = (renderer, _object, camera, light, _geometry, material) => {
      ;(material as ParticleMaterial).uniformsNeedUpdate = true
      this.uniforms.kitLightView.value = light.matrixWorldInverse
      admit(this.mesh, this.mesh)
      this.drawn = true
      // A shadow map may be drawn only once.
      this.loader?.holdsBack(light, 0)
      this.mesh.count = this.countOf(this.mesh)
      this.face(renderer, light)
      this.sortFor(camera)
    }
  }

  update(renderer: WebGLRenderer, _scene: Scene, camera: Camera, frameloop?: Frameloop): void {
    const { mesh, meshes, upload, attributes } = this
    const { stream } = this.frame
    this.renderer = renderer
    this.see(renderer.domElement, camera, frameloop)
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
    for (const shadow of Object.values(this.shadows)) this.release(shadow)
    this.overridePass?.dispose()
    this.attributes.update()
  }

  protected createBuffer(prop: string, integer?: boolean): DataTextureBuffer {
    return new DataTextureBuffer(this, prop, integer)
  }

  protected release(material: ParticleMaterial): void {
    retire(this.renderer, material)
  }

  protected configure(mesh: Mesh, look: MeshLook): void {
    const { material } = mesh
    const { keep } = this.resources
    this.setUp(material, look)
    // The material's hook and not the mesh's, which is the user's to set.
    material.onBeforeRender = (renderer, scene, camera, _geometry, object) => {
      if (admit(object, mesh)) this.beforeDraw(mesh, renderer, scene, camera)
    }
    this.rehearsed = false
    if (mesh !== this.mesh) return
    const casting = look.looks.filter(({ glsl }) => !glsl?.skipInShadows)
    if (look.primitive.opaque) {
      const { placer } = (this.overridePass ??= new OverridePass(new ParticleMaterial()))
      this.setUp(placer, combine([...casting, handOverLook], keep))
    }
    for (const key of this.casts ? SHADOW_MATERIALS : []) {
      const shadow = (mesh[key] = this.shadows[key] ??= new ParticleMaterial())
      this.setUp(shadow, combine(casting, keep), {
        SHADOW: true,
        POINT_SHADOW: key === 'customDistanceMaterial',
      })
      shadow.blending = NoBlending
      shadow.depthWrite = true
      shadow.fog = false
    }
    for (const { glsl } of look.looks)
      glsl?.overrideMaterial?.(mesh, look.looks, {
        renderer: this.renderer!,
        keep,
        setUp: (target, looks, flags) => this.setUp(target as ParticleMaterial, combine(looks, keep), flags),
        warn: (message) => this.field.warn(message),
      })
  }

  private setUp(material: ParticleMaterial, look: MeshLook, flags?: Record<string, boolean>): void {
    const { upload, resources } = this
    const renderer = this.renderer!
    recall(renderer, material)
    Object.assign(material.uniforms, this.uniforms)
    for (const [name, value] of Object.entries(look.uniforms))
      material.uniforms[name] = value instanceof DataTextureBuffer ? value : { value }
    material.lights = material.vertexColors = false
    const values = valuesChunk(this.look!.values, upload.extraAttributes)
    material.setShader(look, { CLOSED_FORM: !upload.packed, ...flags }, values)
    material.beforeDraw = look.looks.flatMap(
      ({ glsl }) => glsl?.setUp?.(material, renderer, resources.keep) ?? [],
    )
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
    mesh.count = this.countOf(mesh)
    if (scene.overrideMaterial) return this.drawOverridden(mesh, renderer, scene, camera)
    if (this.loader?.holdsBack(camera, this.count, mesh, renderer, scene)) return void (mesh.count = 0)
    // An empty field runs its looks' passes once, since they too have programs to link.
    if (mesh.count === 0 && this.rehearsed) return
    this.rehearsed = true
    this.face(renderer, camera)
    const { beforeDraw } = mesh.material
    for (let i = 0; i < beforeDraw.length; i++) beforeDraw[i](scene, camera, this.uniforms.kitViewport.value)
    this.sortFor(camera)
  }

  /** Such a pass wants the normals or the depths of surfaces, which only mesh particles have. */
  private drawOverridden(mesh: Mesh, renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (mesh === this.mesh && this.look!.main.primitive.opaque) {
      this.face(renderer, camera)
      this.sortFor(camera)
      this.overridePass!.draw(renderer, scene, camera, mesh)
    }
    mesh.count = 0
  }

  private face(renderer: WebGLRenderer, camera: Camera): void {
    const { kitViewport, kitPlanes } = this.uniforms
    viewportOf(renderer, camera, kitViewport.value)
    kitPlanes.value.x = (camera as PerspectiveCamera).near
    kitPlanes.value.y = (camera as PerspectiveCamera).far
  }
}
