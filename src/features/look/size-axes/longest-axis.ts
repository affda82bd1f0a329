import type { FieldBounds } from '../../../render/particles/field-bounds.js'
import { NewSlots } from '../../../render/particles/new-slots.js'
import type { CpuBackend } from '../../../simulation/cpu-backend.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'

/** Makes room in the bounds for the largest value that any particle has: `emit` may give more than the config does. */
export class LongestAxis {
  private longest = 0.5
  private readonly newSlots = new NewSlots()

  constructor(private readonly axes: readonly Attribute[]) {}

  readonly update = ({ pool }: CpuBackend, bounds: FieldBounds): void => {
    const fresh = this.newSlots.take(pool)
    let longest = fresh === pool.span ? 1 : this.longest
    for (let axis = 0; axis < this.axes.length; axis++) {
      const floats = pool.column(this.axes[axis])?.floats
      for (let index = pool.span - fresh; floats && index < pool.span; index++)
        longest = Math.max(longest, floats[pool.slotAt(index)])
    }
    this.longest = longest
    bounds.scale *= longest
  }

  dispose(): void {}
}
