import type { NodeLook } from '../../../webgpu/draw/node-look.js'

/** It only sets the material's state, which is the same on every renderer. */
export const look: NodeLook = {}
