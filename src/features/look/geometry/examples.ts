import { BoxGeometry, BufferAttribute, ConeGeometry } from 'three'

const cone = new ConeGeometry(0.4, 1, 6)
const colors = cone.attributes.position.array.map((value) => value + 0.5)
cone.setAttribute('color', new BufferAttribute(colors, 3))

export const examples: object[] = [
  { geometry: new BoxGeometry(), lit: false },
  { geometry: { type: 'torus' }, lit: false },
  { geometry: cone, facing: 'velocity', stretch: 0.2, lit: false },
]
