import { round } from '../common-examples.js'

export const examples = [
  { shape: { type: 'torus', radius: 2, tube: 0.5 } },
  { shape: { type: 'torus', radius: 2, tube: 0.5, surface: true } },
  { shape: { type: 'torus', arc: 3, thickness: 0.4, order: 'even' } },
  { shape: { type: 'torus', ...round } },
]
