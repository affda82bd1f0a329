import type { WebGPURenderer } from 'three/webgpu'
import { STRIDE } from '../../simulation/pool/layout.js'
import { bufferLimit, deviceOf } from '../device.js'
import { DeviceBuffer } from './device-buffer.js'

/** Bytes that a slot takes in the record and motion columns, and in that of the homes. */
export const SLOT_BYTES = 4 * STRIDE
export const HOME_BYTES = 16

/** `count` slots that go from one place to another. */
export type Move = [from: number, to: number, count: number]

/** The most slots that a device can bind, and the name of the limit that says so. */
export function slotLimit(device: GPUDevice): [slots: number, name: keyof GPUSupportedLimits] {
  const [bytes, name] = bufferLimit(device)
  return [Math.floor(bytes / SLOT_BYTES), name]
}

/**
 * The pool's columns on the device, laid out as on the CPU. The first `fixed` slots belong to standing populations,
 * whose members are replaced where they lie. The rest are a ring, in birth order.
 */
export class Columns {
  fixed = 0
  ring = 0
  /** The oldest particle's place in the ring, and the slots from there to the newest. */
  tail = 0
  span = 0
  record: DeviceBuffer
  motion: DeviceBuffer
  /** Only while a spring needs it. */
  homes?: DeviceBuffer

  constructor(private readonly renderer: WebGPURenderer) {
    this.record = new DeviceBuffer(renderer, 0)
    this.motion = new DeviceBuffer(renderer, 0)
  }

  /** Slots that may hold a particle. */
  get used(): number {
    return this.fixed + this.span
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

  keepHomes(wanted: boolean): void {
    this.homes?.dispose()
    this.homes = wanted ? new DeviceBuffer(this.renderer, (this.fixed + this.ring) * HOME_BYTES) : undefined
  }

  /**
   * Moves into new buffers, on the device. `members` are moves between slots; `runs` are from places after the
   * tail to places in the new ring, whose tail is 0.
   */
  rearrange(fixed: number, ring: number, members: readonly Move[], runs: readonly Move[]): void {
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
    const homes = this.homes && moved(this.homes, HOME_BYTES)
    device.queue.submit([encoder.finish()])
    this.dispose()
    const span = runs.reduce((sum, run) => sum + run[2], 0)
    Object.assign(this, { record, motion, homes, fixed, ring, span, tail: 0 })
  }

  dispose(): void {
    this.record.dispose()
    this.motion.dispose()
    this.homes?.dispose()
  }
}
