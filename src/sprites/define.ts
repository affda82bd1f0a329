import type { Feature } from '../features/define.js'
import type { Sprite } from '../values/sprite.js'

/** A feature that is one built-in sprite, which a config names as `texture: { sprite: name }`. */
export function defineSprite(
  name: string,
  sprite: Sprite,
  requires?: Feature[],
): Feature & { sprite: Sprite } {
  return { name, sprite, requires }
}
