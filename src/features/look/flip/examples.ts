import { paintSprite } from '../../../render/look/paint-sprite.js'

const texture = paintSprite((u, v) => [1, (v + 1) / 2, 1, u > 0 ? 1 : 0.1], 16)

export const examples: object[] = [{ texture, flip: [0.5, 0.7] }]
