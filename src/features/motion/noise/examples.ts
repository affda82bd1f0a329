export const examples: object[] = [
  { noise: { strength: 0.6 } },
  { noise: { strength: 0.9, scale: 0.7, speed: 2, octaves: 3, overLife: { between: [[0, 1], [1]] } } },
  { noise: { strength: 0.8, independent: true, axes: [1, 0, 0.5] } },
]
