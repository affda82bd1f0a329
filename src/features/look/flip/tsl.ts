import { mix, step, vec2 } from 'three/tsl'
import { random } from '../../../tsl/random.js'
import type { Uint, Vec2 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import type { ShaderInputs } from '../../../webgpu/draw/shader-inputs.js'
import { FLIP } from './index.js'

export const keptSides = (key: Uint, inputs: ShaderInputs): Vec2 =>
  step(inputs.vec2('kitFlip'), vec2(random(key, FLIP), random(key, FLIP + 1)))

export const look: NodeLook = {
  vertex({ key }, placed, inputs) {
    placed.uv = mix(placed.uv.oneMinus(), placed.uv, keptSides(key, inputs))
  },
}
