import { round } from '../common-examples.js'

export const examples = [
  { shape: { type: 'disc', radius: 2 } },
  { shape: { type: 'disc', radius: 2, surface: true } },
  { shape: { type: 'disc', thickness: 0, order: 'even', scale: [1, 0, 2] }, count: 12, lifetime: 5 },
  { shape: { type: 'disc', ...round } },
]
