import { paintSprite } from '../../../render/look/paint-sprite.js'

const texture = paintSprite((u, v) => [(u + 1) / 2, (v + 1) / 2, 1, u * v > 0 ? 1 : 0.2], 32)

export const examples: object[] = [
  { texture, uv: { repeat: [2, 1], offset: [0.1, 0.3], scroll: [0.4, -0.7], rotation: 0.5 } },
  { texture, uv: { offsetXOverLife: [-1, 1], wrap: 'clamp' } },
  { texture, flipbook: { columns: 2 }, uv: { repeat: [1, 2] } },
]
