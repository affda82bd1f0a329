import type { NodeLook } from '../../../webgpu/draw/node-look.js'

export const look: NodeLook = { size: (_size, particle) => void particle.velocity.mulAssign(particle.size) }
