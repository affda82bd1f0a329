export { meshCollider } from './mesh-collider.js'
