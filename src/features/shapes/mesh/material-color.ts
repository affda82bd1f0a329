import {
  Color,
  Vector2,
  type BufferAttribute,
  type Material,
  type Mesh,
  type Texture,
  type Vector3,
} from 'three'
import type { ShapePoint } from '../../../simulation/birth/shape.js'
import type { MeshPart } from './part.js'
import { readTexel } from './texel.js'

type Colored = Material & { color?: Color; map?: Texture | null }

const UV_NAMES = ['uv', 'uv1', 'uv2', 'uv3']
const color = new Color()
const factor = new Color()
const uv = new Vector2()
const blended = new Float64Array(3)

const stampOf = ({ id, color, map, vertexColors }: Colored & { id?: number }): number =>
  (id ?? 0) +
  +vertexColors * 0.37 +
  (color ? color.r * Math.SQRT2 + color.g * Math.E + color.b * Math.PI : 0) +
  (map ? map.id * Math.LN2 + map.version * Math.LN10 : 0)

/** A number that changes when a mesh's colours do: when its texture has loaded, say. */
export function colorStamp({ material, geometry }: Mesh): number {
  let stamp = (geometry.attributes.color as BufferAttribute | undefined)?.version ?? 0
  if (!Array.isArray(material)) return stamp + stampOf(material)
  for (let i = 0; i < material.length; i++) stamp += (i + 1) * stampOf(material[i])
  return stamp
}

function materialOf(
  { mesh: { material }, geometry: { groups } }: MeshPart,
  face: number,
): Colored | undefined {
  if (!Array.isArray(material)) return material
  for (let i = 0; i < groups.length; i++) {
    const { start, count, materialIndex = 0 } = groups[i]
    if (3 * face >= start && 3 * face < start + count) return material[materialIndex]
  }
  return undefined
}

/** Puts an attribute's value at a place on a face in `blended`. Returns whether there is such an attribute. */
function blend(part: MeshPart, name: string, face: number, weights: Vector3): boolean {
  const attribute = part.geometry.attributes[name]
  for (let i = 0; attribute && i < attribute.itemSize && i < 3; i++)
    blended[i] =
      weights.x * attribute.getComponent(part.vertexOf(face, 0), i) +
      weights.y * attribute.getComponent(part.vertexOf(face, 1), i) +
      weights.z * attribute.getComponent(part.vertexOf(face, 2), i)
  return !!attribute
}

/** Gives a point the colour that its place on a face has before any light falls on it. */
export function tintFromMaterial(point: ShapePoint, part: MeshPart, face: number, weights: Vector3): void {
  const material = materialOf(part, face)
  if (!material) return
  const { map } = material
  if (material.color) color.copy(material.color)
  else color.setScalar(1)
  if (material.vertexColors && blend(part, 'color', face, weights)) color.multiply(factor.fromArray(blended))
  if (
    map &&
    blend(part, UV_NAMES[map.channel], face, weights) &&
    readTexel(map, uv.fromArray(blended), factor)
  )
    color.multiply(factor)
  point.r = color.r
  point.g = color.g
  point.b = color.b
}
