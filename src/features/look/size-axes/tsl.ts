import { If, vec3 } from 'three/tsl'
import { ENDLESS } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'

export const look: NodeLook = {
  size(size, { values, life, lifetime }, inputs) {
    size.mulAssign(vec3(values.sizeAxesX, values.sizeAxesY, values.sizeAxesZ))
    if (inputs.flags.SIZE_AXES_CURVES)
      If(
        lifetime.lessThan(ENDLESS / 2),
        () => void size.mulAssign(inputs.curve('kitSizeAxesOverLife', life).xyz),
      )
  },
}
