import type { ForceSpan } from './force.js'

/** Few enough that all of a span stays in the processor's nearest cache. */
export const SPAN_LENGTH = 512

const column = (): Float64Array => new Float64Array(SPAN_LENGTH)

/** Particles on their way through one step in TypeScript. */
export class Span implements ForceSpan {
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

  readonly slot = new Int32Array(SPAN_LENGTH)
  /** Each particle's `DragIntegral`, and the moment at which it ends. */
  readonly keep = column()
  readonly reach = column()
  readonly push = column()
  readonly until = column()
}

const spare: Span[] = []

/** A custom force is the user's code, which may step another simulation. So a span is taken, and then given back. */
export const takeSpan = (): Span => spare.pop() ?? new Span()

export const returnSpan = (span: Span): void => void spare.push(span)
