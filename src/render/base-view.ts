import { BufferGeometry, DoubleSide, Matrix4, type Camera, type Material, type Scene } from 'three'
import type { Backend } from '../simulation/backend.js'
import { isGiven, type BirthValue } from '../simulation/birth/spawn-params.js'
import { CpuBackend } from '../simulation/cpu-backend.js'
import type { Field } from '../simulation/field.js'
import type { Attribute } from '../simulation/pool/attributes.js'
import { Defaults } from './defaults.js'
import type { Loader, LookContext, Primitive, Viewer } from './feature.js'
import type { FieldView, Frameloop, ViewHost } from './field-view.js'
import { setBlending } from './look/blending.js'
import { createFieldLook, type FieldLook, type LookFeature, type MeshLook } from './look/field-look.js'
import { Resources } from './look/resources.js'
import { createQuad } from './look/strip.js'
import { TextureSlot } from './look/texture-slot.js'
import type { DataBuffer } from './particles/data-buffer.js'
import { FieldBounds } from './particles/field-bounds.js'
import { InheritedLayers } from './particles/inherited-layers.js'
import { ParticleFrame } from './particles/particle-frame.js'
import { ParticleMesh } from './particles/particle-mesh.js'
import { PoolUpload } from './particles/pool-upload.js'

/** What a config decides of a material. */
const STATE_KEYS = ['side', 'transparent', 'depthTest', 'depthWrite', 'blendSrc', 'blendDst'] as const

const toView = /* @__PURE__ */ new Matrix4()

/** The part of a view that is the same on every renderer: its meshes, their looks, and the pool's way to the GPU. */
export abstract class BaseView<Of extends Material, Buffer extends DataBuffer> implements FieldView {
  readonly mesh: ParticleMesh<Of>
  offScreen = false
  /** The meshes of the features with `ownMesh`, and last the particles' own. */
  protected readonly meshes: ParticleMesh<Of>[]
  protected readonly frame: ParticleFrame
  protected readonly upload = new PoolUpload((prop, integer) => this.createBuffer(prop, integer))
  protected readonly resources = new Resources()
  /** The particles' own, though a look may `overrideMaterial` their mesh in another. */
  protected readonly material: Of
  protected look?: FieldLook
  /** Instances to draw, and whether any camera has drawn them since the last frame. */
  protected count = 0
  protected drawn = false
  private readonly meshFeatures: LookFeature[]
  private readonly quad = createQuad()
  private readonly defaults = new WeakMap<Material, Defaults<Material>>()
  private readonly instances = new Map<ParticleMesh<Of>, Primitive['instances']>()
  private textures: TextureSlot[] = []
  /** What the looks have asked `uses`, and what they were told. */
  private answers = new Map<readonly Attribute[], boolean>()
  /** What the meshes were last configured for. */
  private readonly inputs: unknown[] = []
  private renders = 0
  private sortedFor?: Camera
  protected readonly viewer: Viewer
  protected readonly loader?: Loader

  constructor(
    readonly field: Field<Backend>,
    protected readonly host: ViewHost,
    createMaterial: () => Of,
  ) {
    const { bounds } = (this.frame = new ParticleFrame(new FieldBounds(field)))
    this.meshFeatures = field.kit.features.filter((feature: LookFeature) => feature.ownMesh)
    // They are all made now, and the particles' last, since three draws what is equally far in the order of making.
    this.meshes = this.meshFeatures.map(
      () => new ParticleMesh(new BufferGeometry(), createMaterial(), bounds),
    )
    this.meshes.push((this.mesh = new ParticleMesh(this.quad, (this.material = createMaterial()), bounds)))
    this.viewer = { field, camera: undefined, height: 0, frameloop: 'never', inFrame: false }
    for (const { createLoader } of field.kit.features as LookFeature[])
      this.loader ??= createLoader?.(field, this.viewer, host)
    for (const mesh of this.meshes) {
      if (mesh !== this.mesh) mesh.layers = new InheritedLayers(this.mesh)
      this.defaultsOf(mesh.material)
    }
  }

  get animated(): boolean {
    return !!this.look?.animated
  }

  get ready(): boolean {
    return !!this.look
  }

  abstract update(renderer: unknown, scene: Scene, camera: Camera, frameloop?: Frameloop): void

  /** It must acquire nothing until its first `resize`. `integer` makes it unsigned integers, and not floats. */
  protected abstract createBuffer(prop: string, integer?: boolean): Buffer

  /** Gives a mesh's material its shader. */
  protected abstract configure(mesh: ParticleMesh<Of>, look: MeshLook): void

  /** Frees a material, but keeps its shaders for the next field that looks alike. */
  protected abstract release(material: Of): void

  dispose(): void {
    this.mesh.material = this.material
    for (const mesh of this.meshes) {
      this.release(mesh.material)
      for (const held of [mesh, mesh.geometry]) held.dispose()
      mesh.count = 0
    }
    this.resources.renew()
    this.upload.dispose()
    this.look = undefined
    this.inputs.length = this.count = 0
  }

  /** Call it first in each `update`. */
  protected see({ height }: { height: number }, camera: Camera, frameloop: Frameloop = 'never'): void {
    const { viewer } = this
    viewer.camera = camera
    viewer.height = height
    viewer.frameloop = frameloop
    viewer.inFrame = this.ready
  }

  /** Starts a frame. `renders` counts the renderer's drawings. With `onGpu`, looks that need the CPU are left out. */
  protected updateLook(renders: number, onGpu = false): void {
    if (renders !== this.renders) this.offScreen = !this.drawn && this.count > 0
    this.renders = renders
    this.drawn = false
    let stale = this.changed(0, this.field.config) + this.changed(1, onGpu) > 0
    for (let i = 0; i < this.textures.length; i++) stale = this.textures[i].poll() || stale
    if (this.changed(5, this.field.backend.attributes))
      for (const [values, used] of this.answers) stale ||= used !== this.uses(values)
    // Apart from the rest, since a function whose closures capture anything allocates on every call.
    if (stale) this.renewLook(onGpu)
  }

  private renewLook(onGpu: boolean): void {
    const { config, kit } = this.field
    const features = kit.features.filter((feature) => !(onGpu && feature.cpuOnly?.(config as never)))
    this.resources.renew(
      () => (this.look = createFieldLook(features, config, this.createContext(), this.quad)),
    )
    const { looks, main } = this.look!
    for (const { child } of looks) {
      if (!child || child.parent) continue
      child.traverse((each) => (each.layers = new InheritedLayers(this.mesh)))
      this.mesh.add(child)
    }
    const { bounds } = this.frame
    const radius = Math.max(...looks.map((look) => look.primitive?.radius ?? 0))
    bounds.reach = looks.reduce((reach, look) => reach * (look.maxScale ?? 1), radius)
    bounds.streak = config.stretch * (main.primitive.stretchRadius ?? 0)
  }

  /** Measures and uploads particles that are on the CPU. The stream, if there is one, is left to the caller. */
  protected uploadPool(backend: CpuBackend, velocityStride: 7 | 8): void {
    const { frame, upload } = this
    const { looks, stored, needsVelocity } = this.look!
    const { closedForm } = this.field.settings
    // If the device refuses a buffer, nothing is drawn.
    this.count = 0
    frame.update(backend, closedForm, needsVelocity ? velocityStride : 4)
    for (let i = 0; i < looks.length; i++) looks[i].update?.(backend, frame.bounds, this.viewer)
    frame.bounds.end(backend.pool)
    upload.update(backend.pool, frame, !closedForm, stored, this.look!.ended?.(backend))
    this.sortedFor = undefined
  }

  /** Ends a frame. The meshes are configured again if the look, the `stored` values or `variant` has changed. */
  protected updateMeshes(count: number, stored: readonly Attribute[], variant: unknown): void {
    const { mesh, meshes } = this
    if (this.changed(2, this.look) + this.changed(3, stored) + this.changed(4, variant) > 0)
      this.configureAll()
    this.look!.materialOverride?.update(this.material)
    this.count = count
    for (let i = 0; i < meshes.length; i++) {
      const each = meshes[i]
      each.count = this.countOf(each)
      each.boundingBox = null
      if (each.parent !== mesh) continue
      each.renderOrder = mesh.renderOrder
      each.frustumCulled = mesh.frustumCulled
      each.receiveShadow = mesh.receiveShadow
      each.material.clippingPlanes = mesh.material.clippingPlanes
      each.material.toneMapped = mesh.material.toneMapped
    }
  }

  /** The instances that one of the meshes is to draw. */
  protected countOf(mesh: ParticleMesh<Of>): number {
    if (mesh === this.mesh && this.look?.hidesParticles) return 0
    return (this.look && this.instances.get(mesh)?.count) ?? this.count
  }

  reconfigure(): void {
    this.inputs[2] = undefined
  }

  /** Just before a draw: uploads the stream in this camera's order, if a look gives one. */
  protected sortFor(camera: Camera): void {
    const order = this.look?.order
    if (!order || camera === this.sortedFor) return
    this.sortedFor = camera
    toView.copy(camera.matrixWorldInverse)
    if (this.frame.bounds.local) toView.multiply(this.mesh.matrixWorld)
    order(this.frame, toView, this.upload.motion)
  }

  private defaultsOf(material: Material): Defaults<Material> {
    if (!this.defaults.has(material)) this.defaults.set(material, new Defaults(material, STATE_KEYS))
    return this.defaults.get(material)!
  }

  private changed(index: number, input: unknown): number {
    const before = this.inputs[index]
    this.inputs[index] = input
    return input === before ? 0 : 1
  }

  private uses(values: readonly Attribute[]): boolean {
    const { config, backend } = this.field
    return values.some(
      (value) =>
        backend.attributes.includes(value) || ('range' in value && isGiven(value as BirthValue, config)),
    )
  }

  private createContext(): LookContext {
    const { keep } = this.resources
    this.textures = []
    this.answers = new Map()
    return {
      keep,
      uses: (values) => this.answers.set(values, this.uses(values)).get(values)!,
      hasPlays: this.field.plays.used,
      refresh: () => {
        this.inputs[0] = undefined
        this.host.invalidate()
      },
      report: (error) => this.host.report(error),
      createBuffer: (prop) => this.createBuffer(prop),
      texture: (name, value, sampling) => {
        const slot = keep('texture', name, () => new TextureSlot(this.field, this.host, name, this.loader))
        this.textures.push(slot)
        return slot.set(value, sampling)
      },
    }
  }

  private configureAll(): void {
    const { config, main, extras, looks, materialOverride } = this.look!
    this.mesh.material = this.material
    const raycast = looks.find((look) => look.raycast)?.raycast
    this.mesh.pick =
      raycast &&
      ((raycaster, hits) => {
        const { backend } = this.field
        const radius = main.flags.MESH ? main.primitive.radius : 0.5
        if (backend instanceof CpuBackend)
          raycast({ mesh: this.mesh, backend, local: config.space === 'local', radius }, raycaster, hits)
      })
    this.meshes.forEach((mesh, i) => {
      const look = mesh === this.mesh ? main : extras.get(this.meshFeatures[i].name)
      this.instances.set(mesh, look?.primitive.instances)
      if (!look) return void this.mesh.remove(mesh)
      if (mesh !== this.mesh && !mesh.parent) this.mesh.add(mesh)
      const { material } = mesh
      const { geometry, side = DoubleSide } = look.primitive
      if (geometry !== mesh.geometry) mesh.geometry.dispose()
      mesh.geometry = geometry
      const before = material.side
      this.defaultsOf(material).apply(() => {
        material.side =
          (look.flags.MESH ? look.looks.find((each) => each.side !== undefined)?.side : side) ?? side
        setBlending(material, config, look)
      })
      if (material.side !== before) material.needsUpdate = true
      this.configure(mesh, look)
      if (mesh === this.mesh) materialOverride?.update(material)
      this.host.configured?.(mesh)
    })
  }
}
