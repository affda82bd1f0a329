import { paintSprite } from '../../../render/look/paint-sprite.js'

const texture = paintSprite((u, v) => [1 - Math.hypot(u, v), 0.6 - Math.hypot(u, v), 0, 1], 32)

export const examples: object[] = [
  { texture, alphaFrom: 'brightness' },
  { texture, alphaFrom: 'brightness', blending: 'premultiplied' },
]
