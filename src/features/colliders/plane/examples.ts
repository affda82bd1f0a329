export const examples = [
  {
    forces: [{ type: 'gravity' }],
    colliders: [
      { type: 'plane', position: [0, -0.6, 0], normal: [0.2, 1, 0], restitution: 0.6, friction: 0.2 },
    ],
  },
  { forces: [{ type: 'gravity' }], colliders: [{ type: 'plane', position: [0, -0.6, 0], response: 'stop' }] },
]
