import { FREE } from '../../simulation/pool/owner.js'
import type { ClonkSprite } from '../functions/sprite.js'
import { UNOWNED } from '../world/owners.js'
import type { Particle } from '../world/particle.js'
import type { Population } from '../world/population.js'
import { BACK, PREVIOUS_POSITION, FLAGS, STRIDE } from '../world/slot.js'

/** Three texels: the centre now and a tick ago; half-size, angle and depth; the cell's corner, RGB and T. */
export const SPRITE_STRIDE = 12

const BEHIND_OWNER = 0
const IN_FRONT_OF_OWNER = 1
const OVER_ALL = 2
/** Depth of each layer, in pixels. Small, so that at any scale it stays short of a camera a few units away. */
const DEPTHS = [-0.1, 0.1, 0.2]

/** Writes the visible sprites in drawing order, layer by layer and newest first, and returns their number. */
export function packSprites(
  population: Population,
  particle: Particle,
  sprite: ClonkSprite,
  out: Float32Array,
): number {
  const { ring, kind } = population
  const { floats, words } = population.column
  const { cell } = kind
  const { anchor } = population.bind(particle)
  const draw = kind.draw.run
  let at = 0
  for (let layer = population.owners.size > 0 ? BEHIND_OWNER : OVER_ALL; layer <= OVER_ALL; layer++) {
    for (let index = ring.span - 1; index >= 0; index--) {
      const slot = ring.slotAt(index)
      const owner = ring.owner[slot]
      const from = slot * STRIDE
      const ownedLayer = words[from + FLAGS] & BACK ? BEHIND_OWNER : IN_FRONT_OF_OWNER
      if (owner === FREE || layer !== (owner === UNOWNED ? OVER_ALL : ownedLayer)) continue
      population.read(slot, particle)
      if (draw(particle, sprite) === false || !(sprite.halfWidth >= 1 && sprite.halfHeight >= 1)) continue
      const x = anchor.x + sprite.offsetX
      const y = anchor.y + sprite.offsetY
      out[at] = x + particle.x
      out[at + 1] = y + particle.y
      out[at + 2] = x + floats[from + PREVIOUS_POSITION]
      out[at + 3] = y + floats[from + PREVIOUS_POSITION + 1]
      out[at + 4] = sprite.halfWidth
      out[at + 5] = sprite.halfHeight
      out[at + 6] = sprite.angle
      out[at + 7] = (particle.owner?.z ?? 0) + DEPTHS[layer]
      out[at + 8] = cell.x + sprite.column * cell.width
      out[at + 9] = cell.y + sprite.row * cell.height
      out[at + 10] = sprite.color & 0xffffff
      out[at + 11] = sprite.color >>> 24
      at += SPRITE_STRIDE
    }
  }
  return at / SPRITE_STRIDE
}
