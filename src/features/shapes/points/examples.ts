import { swept } from '../common-examples.js'

export const examples = [
  { shape: { type: 'points', positions: [0, 1, 0, 1, 0, 0, 0, 0, 2], colors: ['red', 'lime', 'blue'] } },
  {
    shape: { type: 'points', positions: [0, 1, 0, 1, 0, 0, 0, 0, 2], order: 'even' },
    rate: 0,
    bursts: [{ count: 90 }],
  },
  { shape: { type: 'points', positions: [0, 1, 0, 1, 0, 0, 0, 0, 2], ...swept } },
  {
    shape: {
      type: 'points',
      positions: [0, 1, 0, 1, 0, 0, 0, 0, 2],
      directions: [2, 0, 0, 0, 0, 0, 0, 1, 1],
    },
  },
]
