import { BufferGeometry, DoubleSide, FrontSide, Vector3, type Side } from 'three'
import type { Primitive } from '../../../render/feature.js'
import { createQuad } from '../../../render/look/strip.js'

/** The distance from the origin to the farthest vertex. */
function radiusOf({ attributes: { position } }: BufferGeometry): number {
  const point = new Vector3()
  let radius = 0
  for (let i = 0; i < position.count; i++)
    radius = Math.max(radius, point.fromBufferAttribute(position, i).length() || 0)
  return radius
}

/** Whether a surface has no inside to see. Its triangles' area vectors then sum to nothing. */
function isClosed({ index, attributes: { position } }: BufferGeometry): boolean {
  const [a, b, c, sum] = [0, 0, 0, 0].map(() => new Vector3())
  let area = 0
  for (let i = 0; i + 2 < (index ?? position).count; i += 3) {
    ;[a, b, c].forEach((point, k) => point.fromBufferAttribute(position, index?.getX(i + k) ?? i + k))
    sum.add(b.sub(a).cross(c.sub(a)))
    area += b.length()
  }
  return sum.length() < 1e-3 * area
}

/** A copy of the user's geometry, which the view is then free to alter. */
export class MeshPrimitive implements Primitive {
  readonly geometry: BufferGeometry
  readonly radius: number
  readonly stretchRadius: number
  readonly side: Side
  readonly opaque = true

  constructor(given: BufferGeometry) {
    const geometry = (this.geometry = given.attributes.position
      ? new BufferGeometry().copy(given)
      : createQuad())
    geometry.morphAttributes = {}
    if (!geometry.attributes.normal) geometry.computeVertexNormals()
    this.radius = this.stretchRadius = radiusOf(geometry)
    this.side = isClosed(geometry) ? FrontSide : DoubleSide
  }

  dispose(): void {
    this.geometry.dispose()
  }
}
