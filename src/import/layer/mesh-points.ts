import { Mesh, Vector3, type BufferGeometry } from 'three'
import { MeshSurfaceSampler } from 'three/addons/math/MeshSurfaceSampler.js'
import { hash, random } from '../../math/random.js'
import type { Shape } from './draft.js'
import { short } from './write-values.js'

/** Enough to show a surface, and few enough for a file that a person edits. */
const MAX_POINTS = 512

export const VERTICES = 0
const EDGES = 1

/**
 * Places on a mesh, with its normals: its vertices (0), or a sample of its edges (1) or faces (2), moved out by
 * `offset`. `whole` tells whether they are all that there are.
 */
export function pointsOn(
  source: BufferGeometry,
  placement: number,
  offset = 0,
): { shape: Shape; whole: boolean } {
  const geometry = source.clone()
  if (!geometry.attributes.normal) geometry.computeVertexNormals()
  const { attributes, index } = geometry
  let draws = 0
  const draw = (): number => random(hash(++draws), 0)
  const sampler = Object.assign(new MeshSurfaceSampler(new Mesh(geometry)), { randomFunction: draw }).build()
  const vertex = (name: string, i: number): Vector3 => new Vector3().fromBufferAttribute(attributes[name], i)
  const total = attributes.position.count
  const count = placement === VERTICES ? Math.min(total, MAX_POINTS) : MAX_POINTS
  const samples = Array.from({ length: count }, (_, i): Vector3[] => {
    if (placement === VERTICES)
      return ['position', 'normal'].map((name) => vertex(name, Math.floor((i * total) / count)))
    if (placement === EDGES) {
      const corner = Math.floor(draw() * (index ?? attributes.position).count)
      const [a, b] = [corner, corner - (corner % 3) + ((corner + 1) % 3)].map(
        (each) => index?.getX(each) ?? each,
      )
      const along = draw()
      return ['position', 'normal'].map((name) => vertex(name, a).lerp(vertex(name, b), along))
    }
    const [position, normal] = [new Vector3(), new Vector3()]
    sampler.sample(position, normal)
    return [position, normal]
  })
  const positions = samples.flatMap(([position, normal]) =>
    position.addScaledVector(normal, offset).toArray(),
  )
  const directions = samples.flatMap(([, normal]) =>
    normal.toArray().map((part) => Number(part.toFixed(2)) + 0),
  )
  return {
    shape: { type: 'points', positions: positions.map((part) => short(part, 3)), directions },
    whole: placement === VERTICES && count === total,
  }
}
