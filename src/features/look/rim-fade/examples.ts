import { SphereGeometry } from 'three'

export const examples: object[] = [
  { rimFade: [1, 0.3], geometry: new SphereGeometry(0.5, 12, 8), lit: false },
]
