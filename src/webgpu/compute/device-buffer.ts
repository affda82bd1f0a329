import { StorageBufferAttribute, type WebGPURenderer } from 'three/webgpu'
import { bufferLimit } from '../device.js'
import { attachBuffer, deviceOf } from '../three-internals.js'

// GPUBufferUsage, which exists only where WebGPU does.
const MAP_READ = 1
const COPY_SRC = 4
const COPY_DST = 8
const STORAGE = 128

/**
 * A storage buffer that lives on the device alone, and starts as zeros. Left to itself three would keep an array of
 * the same size and upload it, so it is handed a buffer ready made.
 */
export class DeviceBuffer {
  readonly attribute = new StorageBufferAttribute(4, 4)
  private readonly device: GPUDevice
  private readonly buffer: GPUBuffer

  constructor(
    private readonly renderer: WebGPURenderer,
    readonly bytes: number,
  ) {
    this.device = deviceOf(renderer)!
    this.buffer = this.device.createBuffer({
      size: Math.max(16, bytes),
      usage: STORAGE | COPY_SRC | COPY_DST,
    })
    attachBuffer(renderer, this.attribute, this.buffer)
  }

  /** Writes `length` values of `data`, from its `first`, at an offset in bytes. */
  write(data: Float32Array | Int32Array | Uint32Array, at = 0, length = data.length, first = 0): void {
    if (length > 0)
      this.device.queue.writeBuffer(this.buffer, at, data.buffer, data.byteOffset + 4 * first, 4 * length)
  }

  /** Offsets and the length are in bytes. */
  copyTo(encoder: GPUCommandEncoder, target: DeviceBuffer, from: number, to: number, bytes: number): void {
    if (bytes > 0) encoder.copyBufferToBuffer(this.buffer, from, target.buffer, to, bytes)
  }

  /** Its contents as of this call. */
  async read(): Promise<ArrayBuffer> {
    const { device, buffer } = this
    const copy = device.createBuffer({ size: buffer.size, usage: MAP_READ | COPY_DST })
    const encoder = device.createCommandEncoder()
    encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size)
    device.queue.submit([encoder.finish()])
    try {
      await copy.mapAsync(MAP_READ)
      return copy.getMappedRange().slice(0)
    } finally {
      copy.destroy()
    }
  }

  dispose(): void {
    this.attribute.dispose?.()
    this.buffer.destroy()
  }

  /** Itself if it holds that many bytes; otherwise an empty one that does, in its place. */
  atLeast(bytes: number): DeviceBuffer {
    if (bytes <= this.bytes) return this
    this.dispose()
    const roomy = Math.min(2 ** Math.ceil(Math.log2(bytes)), bufferLimit(this.device)[0])
    return new DeviceBuffer(this.renderer, Math.max(bytes, roomy))
  }
}
