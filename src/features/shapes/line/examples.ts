import { Object3D } from 'three'
import { swept } from '../common-examples.js'

const line = { type: 'line', from: [-1, 0, 0.5], to: [2, 1, 0] }

export const examples = [
  { shape: line },
  { shape: { ...line, order: 'even' }, bursts: [{ count: 7 }] },
  { shape: { ...line, order: 'pingPong', sweepRate: 2.3 } },
  { shape: { ...line, to: new Object3D().translateY(2) } },
  { shape: { ...line, ...swept } },
]
