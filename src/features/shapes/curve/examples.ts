import { EllipseCurve } from 'three'
import { swept } from '../common-examples.js'

const points = [-2, 0, 0, 0, 1, 1, 1, 0, -1, 2, 2, 0]

export const examples = [
  { shape: { type: 'curve', points } },
  { shape: { type: 'curve', points: new EllipseCurve(0, 0, 2, 1), order: 'even' }, bursts: [{ count: 9 }] },
  { shape: { type: 'curve', points, closed: true, ...swept } },
]
