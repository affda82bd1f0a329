import { BoxGeometry, Mesh } from 'three'
import { meshCollider } from '../../../mesh-collider/index.js'

const slab = new Mesh(new BoxGeometry(20, 2, 20).translate(0, -1.6, 0))

export const examples = [{ forces: [{ type: 'gravity' }], colliders: [meshCollider(slab)] }]
