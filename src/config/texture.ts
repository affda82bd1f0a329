import type { Texture } from 'three'
import { sprites, type SpriteName } from '../sprites/table.js'
import { notOneOf, show } from '../values/error.js'
import { isMarked, leaf, type Leaf } from '../values/leaf.js'

/** A `Texture`, a URL, a built-in sprite, or `null` for the procedural disc. */
export type TextureValue = Texture | string | { sprite: SpriteName } | null

const spriteOf = (value: unknown): unknown => (value as { sprite?: unknown } | undefined)?.sprite

export function texture(): Leaf<TextureValue, TextureValue> {
  const options = Object.keys(sprites) as SpriteName[]
  return leaf(
    { kind: 'texture', options },
    (value) =>
      spriteOf(value) === undefined
        ? 'is not a Texture, a URL, { sprite: name } or null'
        : `is refused: ${show(spriteOf(value))} ${notOneOf(spriteOf(value), 'a built-in sprite', options)}`,
    (value) => {
      if (value === null || isMarked(value, 'isTexture') || (value && typeof value === 'string'))
        return value as TextureValue
      const sprite = options.find((name) => name === spriteOf(value))
      return sprite && { sprite }
    },
  )
}
