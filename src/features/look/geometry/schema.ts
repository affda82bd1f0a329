import type { BufferGeometry } from 'three'
import { notOneOf, show } from '../../../values/error.js'
import { isMarked, leaf, type Leaf } from '../../../values/leaf.js'
import { SOLIDS, type Solid } from './solids.js'

/** A mesh in a glTF file: the `node` of that name, or the first. */
export interface ModelReference {
  url: string
  node?: string
}

export type GeometryValue = BufferGeometry | { type: Solid } | ModelReference | null

const isText = (value: unknown): value is string => typeof value === 'string' && value !== ''

function readGeometry(value: unknown): GeometryValue | undefined {
  if (value === null || isMarked(value, 'isBufferGeometry')) return value as GeometryValue
  const { type, url, node, ...rest } = Object(value) as Record<string, unknown>
  if (Object.keys(rest).length > 0) return undefined
  if (type !== undefined) {
    const solid = SOLIDS.find((name) => name === type)
    return solid && url === undefined && node === undefined ? { type: solid } : undefined
  }
  if (!isText(url)) return undefined
  return node === undefined ? { url } : isText(node) ? { url, node } : undefined
}

export function geometryValue(): Leaf<GeometryValue, GeometryValue> {
  const problem = (value: unknown): string => {
    const { type } = Object(value) as { type?: unknown }
    return type === undefined || isMarked(value, 'isObject3D') || SOLIDS.includes(type as Solid)
      ? 'is not a BufferGeometry, { type }, { url, node } or null'
      : `is refused: ${show(type)} ${notOneOf(type, 'a solid', SOLIDS)}`
  }
  return leaf({ kind: 'geometry', options: SOLIDS }, problem, readGeometry)
}
