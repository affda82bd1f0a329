import { MeshPhongMaterial } from 'three'

export const examples: object[] = [
  { geometry: { type: 'torus' }, material: new MeshPhongMaterial({ color: 'gold', emissive: '#204060' }) },
]
