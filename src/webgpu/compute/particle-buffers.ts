import type { WebGPURenderer } from 'three/webgpu'
import { RECORD, type Attribute } from '../../simulation/pool/attributes.js'
import { bufferLimit } from '../device.js'
import { deviceOf } from '../three-internals.js'
import { DeviceBuffer } from './device-buffer.js'

/** Bytes that a slot takes in the record buffer, and in the motion buffer. */
export const SLOT_BYTES = 4 * RECORD.length

/** Values that a slot takes in a buffer of so many attributes: whole texels of four. */
export const strideOf = (attributes: number): number => 4 * Math.ceil(attributes / 4)

/** `count` slots that go from one place to another. */
export type Move = [from: number, to: number, count: number]

/**
 * A field's particles on the device. The first `fixed` slots belong to standing populations, whose members are
 * replaced where they lie. The rest are a ring, in birth order.
 */
export class ParticleBuffers {
  fixed = 0
  ring = 0
  /** The oldest particle's place in the ring, and the slots from there to the newest. */
  tail = 0
  span = 0
  /** How many slots to draw, as of the backend's last `drawData`. */
  count = 0
  /** Laid out as `RECORD` and `MOTION`. */
  record: DeviceBuffer
  motion: DeviceBuffer
  /** The optional columns, side by side. There is no buffer while there are none. */
  extra?: DeviceBuffer
  extraAttributes: readonly Attribute[] = []
  private readonly maxBytes: number

  constructor(private readonly renderer: WebGPURenderer) {
    this.record = new DeviceBuffer(renderer, 0)
    this.motion = new DeviceBuffer(renderer, 0)
    this.maxBytes = bufferLimit(deviceOf(renderer)!)[0]
  }

  /** Slots that may hold a particle. */
  get used(): number {
    return this.fixed + this.span
  }

  /** The most slots that the device can bind, with so many extra attributes. */
  maxSlots(attributes: number): number {
    return Math.floor(this.maxBytes / Math.max(SLOT_BYTES, 4 * strideOf(attributes)))
  }

  /** The slot that is `index` places after the tail. */
  slotAt(index: number): number {
    return this.fixed + ((this.tail + index) % this.ring)
  }

  /** Frees the oldest slots of the ring. */
  drop(count: number): void {
    if (count > 0) this.tail = (this.tail + count) % this.ring
    this.span -= count
  }

  /** Puts an empty buffer for these attributes in the place of `extra`. The caller disposes of the old one. */
  replaceExtra(attributes: readonly Attribute[]): void {
    const bytes = 4 * strideOf(attributes.length) * (this.fixed + this.ring)
    this.extra = attributes.length > 0 ? new DeviceBuffer(this.renderer, bytes) : undefined
    this.extraAttributes = attributes
  }

  /**
   * Moves into new buffers, on the device. `members` are moves between slots; `runs` are from places after the
   * tail to places in the new ring, whose tail is 0.
   */
  reallocate(fixed: number, ring: number, members: readonly Move[], runs: readonly Move[]): void {
    const device = deviceOf(this.renderer)!
    const moves = [...members]
    for (const [from, to, count] of runs) {
      const start = this.slotAt(from)
      const unbroken = Math.min(count, this.fixed + this.ring - start)
      moves.push([start, fixed + to, unbroken], [this.fixed, fixed + to + unbroken, count - unbroken])
    }
    const encoder = device.createCommandEncoder()
    const moved = (old: DeviceBuffer, width: number): DeviceBuffer => {
      const buffer = new DeviceBuffer(this.renderer, (fixed + ring) * width)
      for (const [from, to, count] of moves)
        old.copyTo(encoder, buffer, from * width, to * width, count * width)
      return buffer
    }
    const record = moved(this.record, SLOT_BYTES)
    const motion = moved(this.motion, SLOT_BYTES)
    const extra = this.extra && moved(this.extra, 4 * strideOf(this.extraAttributes.length))
    device.queue.submit([encoder.finish()])
    this.dispose()
    const span = runs.reduce((sum, run) => sum + run[2], 0)
    Object.assign(this, { record, motion, extra, fixed, ring, span, tail: 0 })
  }

  dispose(): void {
    this.record.dispose()
    this.motion.dispose()
    this.extra?.dispose()
  }
}
