import { placed } from '../common-examples.js'

export const examples = [
  { shape: { type: 'box', size: [1, 2, 3] } },
  { shape: { type: 'box', size: [1, 2, 3], surface: true } },
  { shape: { type: 'box', size: [1, 2, 3], edges: true } },
  { shape: { type: 'box', ...placed } },
]
