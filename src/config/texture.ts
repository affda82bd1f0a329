import type { Texture } from 'three'
import { notOneOf, show } from '../values/error.js'
import { isMarked, leaf, type Leaf } from '../values/leaf.js'

/** A `Texture`, a URL, a built-in sprite, or `null` for the procedural disc. */
export type TextureValue<Sprite extends string = string> = Texture | string | { sprite: Sprite } | null

export const spriteOf = (value: unknown): string | undefined => (value as { sprite?: string } | null)?.sprite

/** `explain` may say what is wrong with an unknown sprite, in place of the nearest spelling. */
export function texture(
  sprites: readonly string[],
  explain: (sprite: unknown) => string | undefined,
): Leaf<TextureValue, TextureValue> {
  return leaf(
    { kind: 'texture', options: sprites },
    (value) => {
      const sprite = spriteOf(value)
      if (sprite === undefined) return 'is not a Texture, a URL, { sprite: name } or null'
      return `is refused: ${show(sprite)} ${explain(sprite) ?? notOneOf(sprite, 'a built-in sprite', sprites)}`
    },
    (value) => {
      if (value === null || isMarked(value, 'isTexture') || (value && typeof value === 'string'))
        return value as TextureValue
      const sprite = sprites.find((name) => name === spriteOf(value))
      return sprite ? { sprite } : undefined
    },
  )
}
