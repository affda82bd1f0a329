export const examples: object[] = [
  { lifetime: [0.6, 1.4], velocityOverLife: [[2, -2], null, { between: [[-1], [0, 2]] }] },
  {
    velocityOverLife: [1, [-3, -1], 0],
    velocityOverLifeAxes: 'space',
    colliders: [{ type: 'plane', position: [0, -0.3, 0], restitution: 0 }],
  },
]
