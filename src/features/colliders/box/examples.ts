export const examples = [
  { forces: [{ type: 'gravity' }], colliders: [{ type: 'box', position: [0, -1.6, 0], size: [20, 2, 20] }] },
]
