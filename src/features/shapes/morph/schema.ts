import * as v from 'valibot'
import type { KindConfig } from '../../../config/schema.js'
import { channelNamed } from '../../../math/random.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { leaf } from '../../../values/leaf.js'
import { number, readNumber } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'

const ownEntries = {
  /** From 0, in `shape`, to 1, in `to`. What is beyond them, as a scroll that overshoots, counts as the end. Default 0. */
  progress: v.optional(
    leaf<number>({ kind: 'number', min: 0, max: 1 }, 'is not a number from 0 to 1', (value) =>
      readNumber(value) === undefined ? undefined : Math.max(0, Math.min(1, value as number)),
    ),
    0,
  ),
  /** The share of the way over which particles set off, one after another. Default 0: all together. */
  stagger: v.optional(number({ min: 0, max: 1 }), 0),
}

type Target<Shape> = {
  /** The shape that they go to. */
  to: Shape
}

type Schema<Shape extends v.GenericSchema> = ReturnType<typeof record<Target<Shape> & typeof ownEntries>>

export type MorphEntries<Shape extends v.GenericSchema> = {
  /** Draws a standing population between its places and colours in `shape` and in another. Default: none. */
  morph: v.OptionalSchema<v.NullableSchema<Schema<Shape>, undefined>, null>
}

export const morphEntries = <Shape extends v.GenericSchema>(to: Shape): MorphEntries<Shape> => ({
  morph: v.optional(v.nullable(record('a morph', { to, ...ownEntries })), null),
})

export interface Morph {
  to: KindConfig
  progress: number
  stagger: number
}

const columns = (...names: string[]): Attribute[] => names.map((name) => ({ name: `morph${name}` }))

/** From a particle's place in `shape` to that in `to`, and the same for its colour. */
export const OFFSET = /* @__PURE__ */ columns('X', 'Y', 'Z')
export const COLOR_OFFSET = /* @__PURE__ */ columns('R', 'G', 'B')

/** The channel of a particle's turn to set off. */
export const TURN = /* @__PURE__ */ channelNamed('morph')

/** How far a particle has come is `lead − lag × random`, held between 0 and 1. */
export function timing({ progress, stagger }: Morph): [lead: number, lag: number] {
  const span = Math.max(1e-4, 1 - stagger)
  return [progress === 1 ? 2 / span : progress / span, (1 - span) / span]
}
