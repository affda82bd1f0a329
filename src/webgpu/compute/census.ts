import type { WebGPURenderer } from 'three/webgpu'
import { Kernel } from '../kernels/kernel.js'
import { countProgram } from '../kernels/upkeep.js'
import type { Columns } from './columns.js'
import { DeviceBuffer } from './device-buffer.js'

/** Counts the living on the device, only while someone asks, to correct what the CPU expects. */
export class Census {
  /** The last count, less what was expected at the time. */
  private surplus = 0
  private counting = false
  /** Changes when the particles are cleared, which voids a count that is under way. */
  private edition = 0

  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly columns: Columns,
  ) {}

  /** Starts a count, and meanwhile answers from the last. */
  correct(expected: number, now: number): number {
    if (!this.counting) void this.count(expected, now)
    return Math.max(0, Math.round(expected + this.surplus))
  }

  forget(): void {
    this.surplus = 0
    this.edition++
  }

  private async count(expected: number, now: number): Promise<void> {
    const { renderer, columns, edition } = this
    const total = new DeviceBuffer(renderer, 4)
    this.counting = true
    Kernel.of(renderer, 'count', countProgram).run({ columns, now, total }, columns.used)
    // A read fails only on a lost device, which the view reports.
    const bytes = await total.read().catch(() => undefined)
    if (bytes && edition === this.edition) this.surplus = new Uint32Array(bytes)[0] - expected
    total.dispose()
    this.counting = false
  }
}
