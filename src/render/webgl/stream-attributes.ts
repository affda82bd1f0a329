import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type BufferGeometry,
} from 'three'
import type { Stream } from '../particles/particle-frame.js'
import { keepUpdateRanges, unexported } from '../three-internals.js'

export const PLACE = /* @__PURE__ */ unexported('streamPlace')
export const VELOCITY = /* @__PURE__ */ unexported('streamVelocity')

/** Takes a stream to the GPU as instanced attributes, which three uploads only when the mesh is drawn. */
export class StreamAttributes {
  private buffer?: InstancedInterleavedBuffer
  private readonly range = { start: 0, count: 0 }

  /** Once a frame, with the stream or with none. */
  update(stream?: Stream): void {
    if (!stream) return void (this.buffer = undefined)
    const { floats, stride, count } = stream
    if (this.buffer?.array !== floats) {
      this.buffer = new InstancedInterleavedBuffer(floats, stride).setUsage(DynamicDrawUsage)
      // One range for good, so that none pile up while the mesh is culled.
      this.buffer.updateRanges.push(this.range)
      keepUpdateRanges(this.buffer)
    }
    if (count === 0) return
    this.range.count = count * stride
    this.buffer.needsUpdate = true
  }

  /** Gives a geometry the present attributes, or takes them away if there are none. */
  attach(geometry: BufferGeometry): void {
    const { buffer } = this
    if ((geometry.attributes[PLACE] as InterleavedBufferAttribute | undefined)?.data === buffer) return
    // The only way to make three free the buffer that the geometry had.
    geometry.dispose()
    geometry.deleteAttribute(PLACE).deleteAttribute(VELOCITY)
    if (!buffer) return
    geometry.setAttribute(PLACE, new InterleavedBufferAttribute(buffer, 4, 0))
    if (buffer.stride > 4) geometry.setAttribute(VELOCITY, new InterleavedBufferAttribute(buffer, 3, 4))
  }
}
