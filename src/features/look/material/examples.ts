import { MeshNormalMaterial } from 'three'

export const examples: object[] = [{ geometry: { type: 'torus' }, material: new MeshNormalMaterial() }]
