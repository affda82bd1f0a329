import { round } from '../common-examples.js'

export const examples = [
  { shape: { type: 'cone', angle: 0.7, radius: 0.5 } },
  { shape: { type: 'cone', angle: 0.7, radius: 0.5, surface: true } },
  { shape: { type: 'cone', angle: 0.7, radius: 0.5, fan: true, thickness: 0.5, length: 2 } },
  { shape: { type: 'cone', arc: 2, length: 1, randomDirection: 0.4 } },
  { shape: { type: 'cone', ...round } },
]
