import { paintSprite } from '../../../render/look/paint-sprite.js'

const texture = paintSprite((u, v) => [
  (u + 1) / 2,
  (v + 1) / 2,
  u * v > 0 ? 1 : 0,
  0.6 + 0.4 * Math.sin(9 * u),
])

export const examples: object[] = [
  { texture, flipbook: { columns: 4, rows: 2, blend: true, pingPong: true } },
  { texture, flipbook: { columns: 3, rows: 3, fps: 7, randomStart: true, closing: 2 } },
  { texture, flipbook: { columns: 4, rows: 3, row: 'random', frameOverLife: [1, 0.2, 0.8], repeats: 2 } },
]
