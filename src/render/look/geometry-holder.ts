import { DoubleSide, FrontSide, type BufferGeometry, type Material, type Mesh } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import { createBody, createStrip, isClosed, radiusOf } from './geometries.js'

function replaceGeometry(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose()
  mesh.geometry = geometry
}

/** Keeps the geometries of a field's particles and of their trails in line with its config. */
export class GeometryHolder {
  /** Of the user's geometry; undefined for quads. */
  radius?: number
  private geometry: ResolvedConfig['geometry'] = null
  private segments = 0

  constructor(
    private readonly body: Mesh<BufferGeometry, Material>,
    private readonly ribbons: Mesh,
  ) {}

  update({ geometry, trail }: ResolvedConfig): void {
    const { body, ribbons } = this
    if (geometry !== this.geometry) {
      this.geometry = geometry
      replaceGeometry(body, createBody(geometry))
      this.radius = geometry ? radiusOf(body.geometry) : undefined
      body.material.side = geometry && isClosed(body.geometry) ? FrontSide : DoubleSide
      body.material.needsUpdate = true
    }
    const segments = trail?.segments ?? 0
    if (segments === this.segments) return
    this.segments = segments
    // One more piece joins the particle to its newest sample.
    replaceGeometry(ribbons, createStrip(segments + 1, 0))
    if (trail) body.add(ribbons)
    else body.remove(ribbons)
  }
}
