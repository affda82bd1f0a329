import { paintSprite } from '../../../render/look/paint-sprite.js'

const texture = paintSprite((u) => [(u + 1) / 2, 0, 0, 1], 32)

export const examples: object[] = [
  {
    texture: { sprite: 'paper' },
    dissolve: { edge: 0.2, edgeColor: { between: [['yellow', 'red'], 'blue'] }, uv: { repeat: 0.3 } },
  },
  { dissolve: { texture, overLife: [0.2, 0.9], edge: 0.3 } },
]
