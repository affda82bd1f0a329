const lifetime = [0.5, 1.4]

export const examples: object[] = [
  { lifetime, forces: [{ type: 'gravity', overLife: { between: [[0, 1, -0.5], [1]] } }] },
  {
    lifetime,
    mass: [0.5, 2],
    forces: [
      {
        type: 'vortex',
        strength: 3,
        overLife: [
          [0.3, 1],
          [0.3, 0],
          [1, 2],
        ],
      },
      { type: 'wind', gust: 0.5, coefficient: 3, overLife: [0, 2] },
      { type: 'gravity' },
    ],
  },
]
