import { BoxGeometry, BufferAttribute, ConeGeometry, Float32BufferAttribute } from 'three'

const cone = new ConeGeometry(0.4, 1, 6)
const colors = cone.attributes.position.array.map((value) => value + 0.5)
cone.setAttribute('color', new BufferAttribute(colors, 3))

const faded = new BoxGeometry()
const withAlpha = Array.from({ length: 4 * faded.attributes.position.count }, (_, i) => (i % 3) / 2)
faded.setAttribute('color', new Float32BufferAttribute(withAlpha, 4))

export const examples: object[] = [
  { geometry: new BoxGeometry(), lit: false },
  { geometry: { type: 'torus' }, lit: false },
  { geometry: cone, facing: 'velocity', stretch: 0.2, lit: false },
  { geometry: faded, lit: false },
]
