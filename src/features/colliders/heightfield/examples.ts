export const examples = [
  {
    forces: [{ type: 'gravity' }],
    colliders: [{ type: 'heightfield', position: [0, -1, 0], size: 20, heights: [0, 0.5, -0.5, 0.2] }],
  },
]
