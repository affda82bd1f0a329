export const examples = [
  { forces: [{ type: 'wind', velocity: [2, 0, 1], coefficient: 1.5 }] },
  { forces: [{ type: 'wind', gust: 0.8 }] },
]
