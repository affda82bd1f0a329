export const examples: object[] = [
  {
    spin: 5,
    forces: [{ type: 'gravity' }],
    colliders: [{ type: 'plane', position: [0, -1, 0], friction: 1 }],
  },
]
