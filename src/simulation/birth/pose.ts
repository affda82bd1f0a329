import type { Span } from '../time/clock.js'
import { identity } from './batch.js'

/** An emitter's place in the config's space. A frame's move is spread evenly over the steps that the frame runs. */
export class Pose {
  /** Where it stands now, at the end of the frame. */
  readonly target = identity()
  /** Where it stands at the start and the end of the step. Once it has arrived, `to` is `target` itself. */
  from = this.target
  to = this.target
  /** Made at its first move, as is a `from` of its own, since most plays never make one. */
  private passing?: Float64Array
  readonly velocity = new Float64Array(3)
  /** Whether `from` and `to` differ in this step, and by what distance. */
  moving = false
  distance = 0
  /** Makes the next move a jump, with no path. */
  jumps = false
  /** How many jumps it has made. */
  jumped = 0

  /** Returns whether that is a move. With `atOnce` it has no path, nor has any that is under way. */
  moveTo(elements: ArrayLike<number>, atOnce: boolean): boolean {
    const { target } = this
    if (atOnce) this.arrive()
    let same = 0
    while (same < 15 && target[same] === elements[same]) same++
    if (same === 15) return false
    let sum = 0
    for (let i = 0; i < 15; i++) sum += elements[i]
    // One NaN in the scene graph would otherwise stay in every particle born after it.
    if (!Number.isFinite(sum)) return false
    if (atOnce || this.jumps) this.arrive()
    else {
      if (!this.passing) this.from = identity()
      ;(this.passing ??= identity()).set(this.to)
      this.to = this.passing
    }
    target.set(elements)
    if (this.jumps) this.jumped++
    this.jumps = false
    return true
  }

  arrive(): void {
    this.to = this.target
  }

  step(clock: Span): void {
    const { from, to, target, velocity } = this
    if (to === target && !this.moving) return
    const dt = clock.elapsed - clock.stepStart
    if (dt <= 0) return
    const share = dt / (clock.goal - clock.stepStart)
    this.moving = to !== target
    from.set(to)
    if (share > 1 - 1e-6) this.arrive()
    else for (let i = 0; i < 15; i++) to[i] += (target[i] - to[i]) * share
    let squares = 0
    for (let axis = 0; axis < 3; axis++) {
      const moved = this.to[12 + axis] - from[12 + axis]
      velocity[axis] = moved / dt
      squares += moved * moved
    }
    this.distance = Math.sqrt(squares)
  }
}
