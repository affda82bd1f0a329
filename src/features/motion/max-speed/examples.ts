export const examples = [
  { forces: [{ type: 'gravity' }], maxSpeed: 1.5 },
  { forces: [{ type: 'gravity' }], maxSpeed: 2, maxSpeedOverLife: [1, 0.2, 0.6] },
  { forces: [{ type: 'gravity' }], maxSpeed: 2, maxSpeedOverLife: { between: [[1, 0.2, 0.6], [0.3]] } },
]
