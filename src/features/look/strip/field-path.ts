import { Box3, Matrix4 } from 'three'
import type { ModuleContext } from '../../../simulation/module.js'

const box = /* @__PURE__ */ new Box3()

/** Where a local field stood in the world at any moment of a frame, over which its move is spread evenly. */
export class FieldPath {
  readonly matrix = new Matrix4()
  /** For `locate`: the field's time, in seconds. */
  time = 0.5
  /** Where it stood at the end of the last step, and when that was; never, until it has had a place. */
  private readonly from = new Matrix4()
  private since = Infinity

  constructor(private readonly context: ModuleContext) {}

  /** Sets `matrix` to where the field stood at `time`. */
  locate(): Matrix4 {
    const { clock, space } = this.context
    const frame = clock.goal - this.since
    if (!(frame > 1e-9)) return this.matrix.copy(space.toWorld)
    const share = Math.max(0, Math.min(1, (this.time - this.since) / frame))
    const from = this.from.elements
    const to = space.toWorld.elements
    for (let i = 0; i < 16; i++) this.matrix.elements[i] = from[i] + (to[i] - from[i]) * share
    return this.matrix
  }

  afterStep(): void {
    this.time = this.context.clock.elapsed
    this.from.copy(this.locate())
    this.since = this.time
  }

  reset(): void {
    this.since = Infinity
  }

  /** Writes a box in the world, as `FieldBounds.include` takes one, to `out` as one round it in the field's frame. */
  bound(boxes: Float64Array, at: number, out: Float64Array): Float64Array {
    box.min.fromArray(boxes, at)
    box.max.fromArray(boxes, at + 3)
    box.applyMatrix4(this.context.space.fromWorld)
    box.min.toArray(out, 0)
    box.max.toArray(out, 3)
    return out
  }
}
