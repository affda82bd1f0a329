export const examples: object[] = [
  { aspect: 3, spin: 4, spinOverLife: [2, 0, -1] },
  { aspect: 3, angularVelocity: [2, 0, 3], spinOverLife: { between: [[0], [3, 1]] } },
]
