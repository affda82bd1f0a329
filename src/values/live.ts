import type { Object3D } from 'three'
import { isMarked, leaf, type Leaf } from './leaf.js'

/** An object, or a React ref that may hold one by the next frame. */
export type ObjectOrRef<Target> = Target | { readonly current: Target | null | undefined }
/**
 * What a position follows. `"pointer"` and the centre of a DOM element are on the plane that faces the camera through
 * that position.
 */
export type Follow = ObjectOrRef<Object3D | Element> | 'pointer' | null

export const isElement = (value: unknown): value is Element =>
  typeof (value as Element | undefined)?.getBoundingClientRect === 'function'

export const isRef = (value: unknown): value is { current: unknown } =>
  typeof value === 'object' && value !== null && 'current' in value

export function unwrap<Target>(value: ObjectOrRef<Target> | null | undefined): Target | undefined {
  return ((isRef(value) ? value.current : value) as Target | null | undefined) ?? undefined
}

/** Something that only a running program can hold. It is kept as it is and compared by identity. */
export function live<Value>(noun: string, test: (value: unknown) => boolean): Leaf<Value, Value> {
  return leaf({ kind: 'live' }, `is not ${noun}`, (value) => (test(value) ? (value as Value) : undefined))
}

export function follow(): Leaf<Follow, Follow> {
  return leaf(
    { kind: 'follow' },
    'is not an Object3D, a DOM element, a ref to either, or "pointer"',
    (value) =>
      value === null ||
      value === 'pointer' ||
      isRef(value) ||
      isMarked(value, 'isObject3D') ||
      isElement(value)
        ? (value as Follow)
        : undefined,
  )
}
