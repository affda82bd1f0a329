import { BoxGeometry } from 'three'

export const examples: object[] = [
  { side: 'double', depthWrite: false, geometry: new BoxGeometry(), lit: false, opacity: 0.4 },
]
