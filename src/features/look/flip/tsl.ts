import { mix, step, vec2 } from 'three/tsl'
import { random } from '../../../tsl/random.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { FLIP } from './index.js'

export const look: NodeLook = {
  vertex({ key }, placed, inputs) {
    const kept = step(inputs.vec2('kitFlip'), vec2(random(key, FLIP), random(key, FLIP + 1)))
    placed.uv = mix(placed.uv.oneMinus(), placed.uv, kept)
  },
}
