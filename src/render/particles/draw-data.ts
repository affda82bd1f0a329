import type { Attribute } from '../../simulation/pool/attributes.js'

/** Where a shader finds a field's particles, whichever backend has them. */
export interface DrawData<Buffer> {
  /** Instances to draw. */
  readonly count: number
  /** Two texels a slot, as `RECORD` lists them. */
  readonly record: Buffer
  /** Two texels a slot, as `MOTION` lists them; or, if `packed`, the stream. */
  readonly motion: Buffer
  readonly packed?: boolean
  /** The features' values side by side, each slot's padded to whole texels. */
  readonly extra?: Buffer
  readonly extraAttributes: readonly Attribute[]
  /** Oldest first, the slots are `fixed` in a row, and then a `ring` of them that starts at `tail`. */
  readonly fixed: number
  readonly ring: number
  readonly tail: number
}

export const texelsPerSlot = (attributes: readonly Attribute[]): number => (attributes.length + 3) >> 2

/** Where one of the features' values lies in a slot's part of `extra`: its texel, and its place in that. */
export function locate(
  value: Attribute,
  stored: readonly Attribute[],
): [number, 'x' | 'y' | 'z' | 'w'] | undefined {
  const index = stored.indexOf(value)
  return index < 0 ? undefined : [index >> 2, (['x', 'y', 'z', 'w'] as const)[index & 3]]
}
