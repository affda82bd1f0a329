import { BoxGeometry, Group, Mesh, TetrahedronGeometry } from 'three'
import { placed } from '../common-examples.js'

const geometry = new BoxGeometry(1, 2, 3)
const mirrored = new Mesh(new TetrahedronGeometry()).translateX(3).rotateY(1)
mirrored.scale.set(-2, 1, 1)
const group = new Group().add(new Mesh(geometry), mirrored)

export const examples = [
  { shape: { type: 'mesh', geometry } },
  { shape: { type: 'mesh', geometry, ...placed } },
  { shape: { type: 'mesh', mesh: group } },
  { shape: { type: 'mesh', mesh: group, colors: true } },
]
