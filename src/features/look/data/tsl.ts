import { vec4 } from 'three/tsl'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'

export const look: NodeLook = {
  displace: ({ data, values }) =>
    void data.assign(vec4(values.data0, values.data1, values.data2, values.data3)),
}
