import {
  Box3,
  Matrix4,
  Object3D,
  Sphere,
  Vector3,
  type BufferGeometry,
  type Frustum,
  type FrustumArray,
  type Intersection,
  type Material,
  type Raycaster,
} from 'three'
import { MatrixlessMesh } from '../three-internals.js'

/** Where particles are, in the world or, if `local`, in their mesh's frame. */
export interface Bounds {
  readonly local: boolean
  /** Holds them all, perhaps loosely. Empty when there are none. */
  readonly sphere: Sphere
  /** Sets `box` round their centres, perhaps loosely. Returns false if they may be anywhere. */
  getCentres(box: Box3): boolean
  /** Widens `box` round each particle, taken through `toMesh`. Only called on demand. */
  measure(box: Box3, toMesh: Matrix4): void
}

const SPECK = 1e-9

const toMesh = /* @__PURE__ */ new Matrix4()
const inWorld = /* @__PURE__ */ new Sphere()

/**
 * Draws `count` particles. All that three would work out from instance matrices comes from `bounds`.
 * Set `boundingBox` to null when the particles have moved.
 */
export class ParticleMesh<Of extends Material = Material> extends MatrixlessMesh<Of> {
  /** Without it, rays pass through. */
  pick?: (raycaster: Raycaster, hits: Intersection[]) => void = undefined
  private readonly sphere = new Sphere()
  /** In its own frame: what three orders it by among transparent things. Its children that draw go by it too. */
  private readonly sortCentre = new Vector3()

  constructor(
    geometry: BufferGeometry,
    material: Of,
    private readonly bounds?: Bounds,
  ) {
    super(geometry, material)
  }

  static {
    // Worked out when it is asked for, since the mesh may move after the particles have. On the mesh itself it would
    // replace three's property, and V8 would make the mesh a dictionary, which slows every walk of the scene.
    Object.defineProperty(this.prototype, 'boundingSphere', { get: this.prototype.placeSphere, set() {} })
  }

  /** The particles belong to one mesh, so a copy is only its place and its children. */
  override clone(recursive?: boolean): this {
    return new Object3D().copy(this, recursive) as this
  }

  /** Only the shader places the particles, so an exporter is given instances that are too small to see. */
  override getMatrixAt(_index: number, matrix: Matrix4): Matrix4 {
    return matrix.makeScale(SPECK, SPECK, SPECK)
  }

  getWorldSphere(target: Sphere): Sphere {
    const { bounds } = this
    if (!bounds || bounds.sphere.isEmpty()) return target.makeEmpty()
    target.copy(bounds.sphere)
    return bounds.local ? target.applyMatrix4(this.matrixWorld) : target
  }

  /** Round the particles' centres or, if those are not known, the origin. */
  getWorldBox(target: Box3): Box3 {
    const { bounds, matrixWorld } = this
    if (!bounds || bounds.sphere.isEmpty()) return target.makeEmpty()
    if (!bounds.getCentres(target))
      return target.set(target.min.setFromMatrixPosition(matrixWorld), target.min)
    return bounds.local ? target.applyMatrix4(matrixWorld) : target
  }

  /** Has three order it by a place in the world, or by its origin. */
  sortAt(place?: Vector3): void {
    if (place && this.matrixWorld.determinant() !== 0)
      this.sortCentre.copy(place).applyMatrix4(toMesh.copy(this.matrixWorld).invert())
    else this.sortCentre.setScalar(0)
    // `WebGPURenderer` holds this sphere as its geometry's.
    this.placeSphere()
  }

  override raycast(raycaster: Raycaster, hits: Intersection[]): void {
    this.pick?.(raycaster, hits)
  }

  override computeBoundingSphere(): void {}

  override computeBoundingBox(): void {
    const box = (this.boundingBox ??= new Box3()).makeEmpty()
    this.bounds?.measure(box, this.findToMesh())
    if (box.isEmpty()) box.set(box.min.setScalar(0), box.min)
  }

  /** Tighter than `boundingSphere`, and right even when the mesh is scaled to nothing. Older threes never call it. */
  override intersectsFrustum(frustum: Frustum | FrustumArray): boolean {
    const { bounds } = this
    // An empty field is let through, so that its shader is compiled before its first particle.
    if (!bounds || bounds.sphere.isEmpty()) return true
    return frustum.intersectsSphere(this.getWorldSphere(inWorld))
  }

  private findToMesh(): Matrix4 {
    const { matrixWorld } = this
    return this.bounds?.local || matrixWorld.determinant() === 0
      ? toMesh.identity()
      : toMesh.copy(matrixWorld).invert()
  }

  private placeSphere(): Sphere {
    const { bounds, sphere } = this
    if (bounds) sphere.copy(bounds.sphere)
    if (!bounds || sphere.isEmpty()) return sphere.set(sphere.center.setScalar(0), 0)
    if (!bounds.local) sphere.applyMatrix4(this.findToMesh())
    const { sortCentre } =
      this.parent instanceof ParticleMesh && this.parent.bounds === bounds ? this.parent : this
    sphere.radius += sphere.center.distanceTo(sortCentre)
    sphere.center.copy(sortCentre)
    return sphere
  }
}
