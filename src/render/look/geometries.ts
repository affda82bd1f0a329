import { BufferAttribute, BufferGeometry, Vector3 } from 'three'

/** `pieces` quads in a row. A vertex is (−0.5 or 0.5, its row + `start`, 0). */
export function createStrip(pieces: number, start: number): BufferGeometry {
  const positions: number[] = []
  const indices: number[] = []
  for (let row = 0; row <= pieces; row++) {
    positions.push(-0.5, row + start, 0, 0.5, row + start, 0)
    if (row < pieces) indices.push(...[0, 1, 2, 2, 1, 3].map((corner) => 2 * row + corner))
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
}

/** What each particle is drawn as: a unit quad, or a copy of the user's geometry, which is then free to alter. */
export function createBody(given: BufferGeometry | null): BufferGeometry {
  if (!given?.attributes.position) return createStrip(1, -0.5)
  const body = new BufferGeometry().copy(given)
  body.morphAttributes = {}
  if (!body.attributes.normal) body.computeVertexNormals()
  return body
}

/** The distance from the origin to the farthest vertex. */
export function radiusOf({ attributes: { position } }: BufferGeometry): number {
  const point = new Vector3()
  let radius = 0
  for (let i = 0; i < position.count; i++)
    radius = Math.max(radius, point.fromBufferAttribute(position, i).length() || 0)
  return radius
}

/** Whether a surface has no inside to see. Its triangles' area vectors then sum to nothing. */
export function isClosed({ index, attributes: { position } }: BufferGeometry): boolean {
  const [a, b, c, sum] = [0, 0, 0, 0].map(() => new Vector3())
  let area = 0
  for (let i = 0; i + 2 < (index ?? position).count; i += 3) {
    ;[a, b, c].forEach((point, k) => point.fromBufferAttribute(position, index?.getX(i + k) ?? i + k))
    sum.add(b.sub(a).cross(c.sub(a)))
    area += b.length()
  }
  return sum.length() < 1e-3 * area
}
