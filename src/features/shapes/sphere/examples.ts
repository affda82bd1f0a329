import { round } from '../common-examples.js'

export const examples = [
  { shape: { type: 'sphere', radius: 2 } },
  { shape: { type: 'sphere', radius: 2, surface: true } },
  { shape: { type: 'sphere', ...round } },
]
