import { round } from '../common-examples.js'

export const examples = [
  { shape: { type: 'hemisphere', radius: 2 } },
  { shape: { type: 'hemisphere', radius: 2, surface: true } },
  { shape: { type: 'hemisphere', ...round } },
]
