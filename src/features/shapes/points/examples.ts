export const examples = [
  { shape: { type: 'points', positions: [0, 1, 0, 1, 0, 0, 0, 0, 2], colors: ['red', 'lime', 'blue'] } },
]
