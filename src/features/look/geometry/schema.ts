import type { BufferGeometry } from 'three'
import { notOneOf, show } from '../../../values/error.js'
import { isMarked, leaf, type Leaf } from '../../../values/leaf.js'
import { readNumber } from '../../../values/numbers.js'
import { MAX_DETAIL, SOLIDS, type Solid } from './solids.js'

/** A mesh in a glTF file: the `node` of that name, or the first. */
export interface ModelReference {
  url: string
  node?: string
}

export type GeometryValue = BufferGeometry | { type: Solid; detail?: number } | ModelReference | null

const isText = (value: unknown): value is string => typeof value === 'string' && value !== ''

const isDetail = (value: unknown): value is number =>
  readNumber(value, { min: 1, max: MAX_DETAIL, integer: true }) !== undefined

function readGeometry(value: unknown): GeometryValue | undefined {
  if (value === null || isMarked(value, 'isBufferGeometry')) return value as GeometryValue
  const { type, detail, url, node, ...rest } = Object(value) as Record<string, unknown>
  if (Object.keys(rest).length > 0) return undefined
  if (type !== undefined) {
    const solid = SOLIDS.find((name) => name === type)
    if (!solid || url !== undefined || node !== undefined) return undefined
    return detail === undefined ? { type: solid } : isDetail(detail) ? { type: solid, detail } : undefined
  }
  if (!isText(url) || detail !== undefined) return undefined
  return node === undefined ? { url } : isText(node) ? { url, node } : undefined
}

export function geometryValue(): Leaf<GeometryValue, GeometryValue> {
  const problem = (value: unknown): string => {
    const { type, detail } = Object(value) as Record<string, unknown>
    if (detail !== undefined && !isDetail(detail))
      return `is refused: its detail is not a whole number from 1 to ${MAX_DETAIL}`
    return type === undefined || isMarked(value, 'isObject3D') || SOLIDS.includes(type as Solid)
      ? 'is not a BufferGeometry, { type }, { url, node } or null'
      : `is refused: ${show(type)} ${notOneOf(type, 'a solid', SOLIDS)}`
  }
  return leaf({ kind: 'geometry', options: SOLIDS, max: MAX_DETAIL }, problem, readGeometry)
}
