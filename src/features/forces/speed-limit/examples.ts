export const examples: object[] = [
  { forces: [{ type: 'speedLimit', speed: 1, coefficient: 6 }, { type: 'gravity' }] },
  {
    lifetime: [0.5, 1.4],
    forces: [{ type: 'speedLimit', speed: 2, overLife: { between: [[1, 0], [0.5]] } }],
  },
]
