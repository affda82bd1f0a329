import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  type BufferGeometry,
  type Camera,
} from 'three'
import { sortByDepth } from '../particles/depth-sort.js'
import type { Stream } from '../particles/stream.js'
import { RowTexture } from './row-texture.js'

const toView = /* @__PURE__ */ new Matrix4()

/**
 * Takes a stream to the GPU, as instanced attributes. three uploads those before it says which camera is drawing,
 * so a stream that is sorted by depth goes as a texture instead, and each camera gets its own order.
 */
export class StreamUpload {
  texture?: RowTexture
  private buffer?: InstancedInterleavedBuffer
  private sortedFor?: Camera
  private readonly range = { start: 0, count: 0 }

  constructor(private readonly stream: Stream) {}

  /** Once a frame, after the stream is packed. */
  update(sorted: boolean): void {
    const { floats, stride, count } = this.stream
    if ((sorted ? this.texture?.floats : this.buffer?.array) !== floats) {
      this.dispose()
      if (sorted) this.texture = new RowTexture(floats, stride)
      else {
        this.buffer = new InstancedInterleavedBuffer(floats, stride).setUsage(DynamicDrawUsage)
        // One range, kept for good, so that none are allocated and none pile up while the mesh is culled.
        this.buffer.updateRanges.push(this.range)
        this.buffer.clearUpdateRanges = () => {}
      }
    }
    this.sortedFor = undefined
    if (!this.buffer || count === 0) return
    this.range.count = count * stride
    this.buffer.needsUpdate = true
  }

  /** Gives a geometry the present attributes, or takes them away if there are none. */
  attach(geometry: BufferGeometry): void {
    const { buffer } = this
    if ((geometry.attributes.streamPlace as InterleavedBufferAttribute | undefined)?.data === buffer) return
    // The only way to make three free the buffer that the geometry had.
    geometry.dispose()
    geometry.deleteAttribute('streamPlace').deleteAttribute('streamVelocity')
    if (!buffer) return
    geometry.setAttribute('streamPlace', new InterleavedBufferAttribute(buffer, 4, 0))
    if (buffer.stride > 4)
      geometry.setAttribute('streamVelocity', new InterleavedBufferAttribute(buffer, 3, 4))
  }

  /** Just before a draw. `toWorld` is the field's matrix, if the stream is in local space. */
  sortFor(camera: Camera, toWorld?: Matrix4): void {
    if (!this.texture || camera === this.sortedFor) return
    this.sortedFor = camera
    toView.copy(camera.matrixWorldInverse)
    sortByDepth(this.stream, toWorld ? toView.multiply(toWorld) : toView)
    this.texture.mark(0, this.stream.count)
  }

  dispose(): void {
    this.texture?.dispose()
    this.texture = this.buffer = undefined
  }
}
