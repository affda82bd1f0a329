import {
  Box3,
  Matrix4,
  Mesh,
  PlaneGeometry,
  Ray,
  Sphere,
  Vector3,
  type BufferGeometry,
  type Intersection,
  type Raycaster,
  type WebGLRenderer,
} from 'three'
import { Path } from '../../simulation/motion/collider.js'
import { HeightfieldSurface } from '../../features/colliders/heightfield/surface.js'
import { number } from '../../values/numbers.js'
import { same } from '../../values/same.js'
import { read } from '../../values/structure.js'
import { Grid } from './grid.js'
import { sampleGeometry, sampleHeight } from './ground.js'
import { resolveSnowSettings, type SnowSettings } from './settings.js'
import { SnowMap } from './snow-map.js'
import { SnowMaterial } from './snow-material.js'
import { Snowpack } from './snowpack.js'

const point = /* @__PURE__ */ new Vector3()

/** The bare ground. Its normals all point up, since that is the way the map displaces it. */
function createSurface({ grid, ground }: Snowpack): BufferGeometry {
  const { size, side } = grid
  const geometry = new PlaneGeometry(size[0], size[1], side - 1, side - 1).rotateX(-Math.PI / 2)
  const { position, uv } = geometry.attributes
  ground.forEach((height, node) => {
    position.setY(node, height)
    uv.setXY(node, ((node % side) + 0.5) / side, (Math.floor(node / side) + 0.5) / side)
  })
  geometry.boundingBox = new Box3().setFromArray(position.array)
  geometry.boundingSphere = geometry.boundingBox.getBoundingSphere(new Sphere())
  return geometry
}

/** The mesh of a `<SnowCover>`. */
export class SnowGround extends Mesh<BufferGeometry, SnowMaterial> {
  settings = resolveSnowSettings({})
  pack = new Snowpack(new Grid([1, 1], 2), new Float64Array(4))
  /** Called when the snow is changed from outside, so that a canvas that draws on demand wakes up. */
  onSnowChange?: () => void
  private map = new SnowMap(this.pack)

  constructor() {
    super(undefined, new SnowMaterial({ roughness: 0.9, precision: 'highp' }))
    this.receiveShadow = true
  }

  /** All the snow that lies, in cubic units. */
  get volume(): number {
    return this.pack.volume
  }

  /** The depth of snow at a world x and z, in units; 0 off the cover. */
  depthAt(x: number, z: number): number {
    this.getWorldPosition(point)
    return this.pack.grid.sample(this.pack.depths, x - point.x, z - point.z)
  }

  /** The world height of the surface, snow included, at a world x and z; off the cover, that of its origin. */
  heightAt(x: number, z: number): number {
    this.getWorldPosition(point)
    return point.y + this.pack.grid.sample(this.pack.heights, x - point.x, z - point.z)
  }

  /** Treads a round footprint to the ground at a world x and z. */
  stamp(x: number, z: number, radius: number): void {
    read(number(), x, 'x')
    read(number(), z, 'z')
    if (read(number({ min: 0 }), radius, 'radius') === 0) return
    this.getWorldPosition(point)
    this.pack.stamp(x - point.x, z - point.z, radius)
    this.onSnowChange?.()
  }

  override clear(): this {
    this.pack.melt(Infinity)
    this.onSnowChange?.()
    return this
  }

  /** Takes new settings and keeps the snow. Throws, changing nothing, if the ground cannot be sampled. */
  configure(settings: SnowSettings): void {
    const { size, resolution, height = () => 0, geometry } = settings
    const old = this.pack
    const sameGrid =
      same(size, old.grid.size) && resolution === old.grid.side && this.material.displacementMap
    const grid = sameGrid ? old.grid : new Grid(size, resolution)
    if (!sameGrid || settings.height !== this.settings.height || geometry !== this.settings.geometry) {
      const ground = geometry ? sampleGeometry(grid, geometry) : sampleHeight(grid, height)
      // An inline `height` function is new at each render, so compare the heights that it gives.
      if (!sameGrid || ground.some((y, node) => y !== old.ground[node])) this.rebuild(grid, ground)
    }
    if (settings.repose < this.settings.repose) this.pack.setSurface(this.pack.ground, this.pack.depths)
    this.settings = settings
    this.material.color.fromArray(settings.groundColor)
    this.material.snow.uSnowColor.value.fromArray(settings.color)
    this.material.snow.uCoverDepth.value = settings.coverDepth
  }

  /** Melts and slumps for `delta` seconds. Returns whether the next frame will differ too. */
  advance(delta: number): boolean {
    const { pack, settings } = this
    const melting = settings.melt > 0 && pack.melt(settings.melt * delta)
    const sliding = pack.slump(delta, settings.repose)
    const { boundingBox, boundingSphere } = this.geometry
    if (boundingBox && boundingSphere && pack.peak > boundingBox.max.y) {
      boundingBox.max.y = pack.peak
      boundingBox.getBoundingSphere(boundingSphere)
    }
    return melting || sliding
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    this.map.upload(renderer)
  }

  override onBeforeShadow(renderer: WebGLRenderer): void {
    this.map.upload(renderer)
  }

  /** Hits the top of the snow, by the same sweep that lands the flakes. */
  override raycast(raycaster: Raycaster, hits: Intersection[]): void {
    const { grid, heights } = this.pack
    const { origin, direction } = new Ray()
      .copy(raycaster.ray)
      .applyMatrix4(new Matrix4().copy(this.matrixWorld).invert())
    const bounds = this.geometry.boundingSphere
    if (!bounds) return
    const move = direction.multiplyScalar(origin.distanceTo(bounds.center) + 2 * bounds.radius)
    const path = Object.assign(new Path(), origin, { dx: move.x, dy: move.y, dz: move.z, fraction: 1 })
    const surface = new HeightfieldSurface([0, 0, 0], heights, [grid.side, grid.side], grid.size)
    if (!surface.sweep(path) || path.depth > 0) return
    const hit = origin.addScaledVector(move, path.fraction).applyMatrix4(this.matrixWorld)
    const distance = hit.distanceTo(raycaster.ray.origin)
    if (distance < raycaster.near || distance > raycaster.far) return
    hits.push({ distance, point: hit, normal: new Vector3(path.nx, path.ny, path.nz), object: this })
  }

  /** Frees what it holds on the GPU. It can be drawn again afterwards. */
  override dispose(): void {
    this.geometry.dispose()
    this.material.dispose()
    this.map.texture.dispose()
  }

  private rebuild(grid: Grid, ground: Float64Array): void {
    const old = this.pack
    if (grid === old.grid) old.setSurface(ground, old.depths)
    else {
      this.pack = new Snowpack(grid, ground)
      this.pack.setSurface(
        ground,
        grid.tabulate((x, z) => old.grid.sample(old.depths, x, z)),
      )
      this.map.texture.dispose()
      this.map = new SnowMap(this.pack)
      this.material.displacementMap = this.map.texture
    }
    this.geometry.dispose()
    this.geometry = createSurface(this.pack)
  }
}
