export const examples = [
  { forces: [{ type: 'gravity' }], colliders: [{ type: 'sphere', position: [0, -3.6, 0], radius: 3 }] },
]
