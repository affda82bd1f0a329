import type { StepSpan } from './force.js'

/** Few enough that all of a span stays in the processor's nearest cache. */
export const SPAN_LENGTH = 512

const column = (): Float64Array => new Float64Array(SPAN_LENGTH)

/** Particles on their way through one step in TypeScript. */
export class Span implements StepSpan {
  count = 0
  time = 0.5
  readonly dt = column()
  readonly x = column()
  readonly y = column()
  readonly z = column()
  readonly vx = column()
  readonly vy = column()
  readonly vz = column()
  readonly mass = column()
  readonly age = column()
  readonly key = new Int32Array(SPAN_LENGTH)
  readonly ax = column()
  readonly ay = column()
  readonly az = column()

  readonly decay = column()
  readonly held = [column(), column(), column()]
  /** Whether the next four hold anything. */
  steered = false
  readonly pace = column()
  readonly shift = [column(), column(), column()]
  readonly radius = column()
  readonly shrink = column()

  readonly slot = new Int32Array(SPAN_LENGTH)
  /** Each particle's `DragIntegral`, and the moment at which it ends. */
  readonly keep = column()
  readonly reach = column()
  readonly push = column()
  readonly until = column()

  /** Before the passes: each particle flies freely, and is a point. */
  unsteer(): void {
    const { count, shift } = this
    this.pace.fill(1, 0, count)
    for (let axis = 0; axis < 3; axis++) shift[axis].fill(0, 0, count)
    this.radius.fill(0, 0, count)
    this.shrink.fill(0, 0, count)
  }
}

const spare: Span[] = []

/** A custom force is the user's code, which may step another simulation. So a span is taken, and then given back. */
export const takeSpan = (): Span => spare.pop() ?? new Span()

export const returnSpan = (span: Span): void => void spare.push(span)
