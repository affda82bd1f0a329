import { paintSprite } from '../../../render/look/paint-sprite.js'

const texture = paintSprite((u, v) => [0.5 + Math.sin(2 * Math.PI * v) / 2, (u + 1) / 2, 0, 1], 32)

export const examples: object[] = [{ warp: { texture, strength: 0.3, uv: { scroll: [0, 0.5] } } }]
