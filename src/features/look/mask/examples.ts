import { paintSprite } from '../../../render/look/paint-sprite.js'

const texture = paintSprite((u, v) => [(u + 1) / 2, 0.2, 0.2, v > 0 ? 1 : 0.3], 32)

export const examples: object[] = [
  { mask: { texture: { sprite: 'glow' } } },
  { mask: { texture, alphaFrom: 'brightness', uv: { repeat: 2, scroll: [0.5, 0] } } },
]
