import type { Texture } from 'three'
import * as v from 'valibot'
import { notOneOf, show } from '../values/error.js'
import { isMarked, leaf, type Leaf } from '../values/leaf.js'
import { isPainting, paintingSize, type Painting } from '../values/sprite.js'

/** A `Texture`, a URL, a built-in sprite, a painting, or `null` for the procedural disc. */
export type TextureValue<Sprite extends string = string> =
  Texture | string | { sprite: Sprite } | Painting | null

export const spriteOf = (value: unknown): string | undefined => (value as { sprite?: string } | null)?.sprite

/** `explain` may say what is wrong with an unknown sprite, in place of the nearest spelling. */
export function texture(
  sprites: readonly string[],
  explain: (sprite: unknown) => string | undefined,
): Leaf<TextureValue, TextureValue> {
  return leaf(
    { kind: 'texture', options: sprites },
    (value) => {
      if (isPainting(value)) return 'needs a size in texels, from 1 to 4096: one number, or [width, height]'
      const sprite = spriteOf(value)
      if (sprite === undefined) return 'is not a Texture, a URL, { sprite: name } or null'
      return `is refused: ${show(sprite)} ${explain(sprite) ?? notOneOf(sprite, 'a built-in sprite', sprites)}`
    },
    (value) => {
      if (value === null || isMarked(value, 'isTexture') || (value && typeof value === 'string'))
        return value as TextureValue
      if (isPainting(value)) return v.is(paintingSize, value.size) ? value : undefined
      const sprite = sprites.find((name) => name === spriteOf(value))
      return sprite ? { sprite } : undefined
    },
  )
}

/** The schema of a texture within a feature's options. Each kit puts its own, which knows its sprites, in its place. */
export const nestedTexture = /* @__PURE__ */ texture([], () => undefined)

/** A schema with `own` wherever it has `nestedTexture`. What holds none keeps its identity. */
export function withTexture<Schema extends object>(schema: Schema, own: object): Schema {
  if (schema === nestedTexture) return own as Schema
  const { wrapped, item, entries } = schema as Partial<Record<'wrapped' | 'item' | 'entries', object>>
  const inner = wrapped ? { wrapped } : item ? { item } : (entries ?? {})
  const changed = Object.entries<object>(inner as Record<string, object>).flatMap(([key, part]) => {
    const next = withTexture(part, own)
    return next === part ? [] : [[key, next]]
  })
  if (changed.length === 0) return schema
  const parts: object = Object.fromEntries(changed)
  return { ...schema, ...(entries ? { entries: { ...entries, ...parts } } : parts) }
}
