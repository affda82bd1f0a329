import type { Attribute } from '../simulation/pool/attributes.js'
import type { Bool, Float, Vec3 } from './types.js'

/** One birth, in a compute shader. Its vectors are in the config's space. */
export interface BirthNodes {
  /** Whether it is only a living member that takes a new style. */
  redrawn: Bool
  /** The four columns of the emitter's matrix. */
  pose: Vec3[]
  /** The shape's direction, and whether `emit` has replaced it. */
  direction: Vec3
  aimed: Bool
  speed: Float
  /** What `velocity` adds. */
  addedVelocity: Vec3
  hasShape(feature: string): Bool
}

/** A module's `born` and `redrawn` in TSL. `column` gives one of the feature's `attributes`, if the field has it. */
export type BirthTwin = (birth: BirthNodes, column: (attribute: Attribute) => Float | undefined) => void
