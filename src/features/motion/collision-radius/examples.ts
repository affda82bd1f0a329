const falling = { collisionRadius: 1, size: [0.1, 0.4], forces: [{ type: 'gravity' }] }

export const examples: object[] = [
  { ...falling, colliders: [{ type: 'plane', position: [0, -0.6, 0], response: 'stop' }] },
  {
    ...falling,
    lifetime: [0.6, 1.2],
    sizeOverLife: [1, 0.3],
    colliders: [{ type: 'box', position: [0, -1, 0], size: [20, 1, 20], restitution: 0 }],
  },
]
