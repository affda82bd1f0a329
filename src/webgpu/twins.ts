import type { BirthTwin } from '../tsl/birth.js'
import type { ColliderTwin } from '../tsl/collider.js'
import type { ForceTwin } from '../tsl/force.js'
import type { AfterMoveTwin, AfterStepTwin, SpeedLimitTwin } from '../tsl/motion.js'
import type { ShapeTwin } from '../tsl/shape.js'
import { twins } from './twins.generated.js'

/** What the `tsl.ts` of a feature's folder may export for the compute shaders. */
export interface ComputeTwins {
  force?: ForceTwin
  shape?: ShapeTwin
  collider?: ColliderTwin
  born?: BirthTwin
  afterStep?: AfterStepTwin
  afterMove?: AfterMoveTwin
  speedLimit?: SpeedLimitTwin
}

const NONE: ComputeTwins = {}

/** Of every feature. Each does nothing in a field that has none of its columns. */
export const columnTwins = <Hook extends 'born' | 'afterStep'>(
  hook: Hook,
): NonNullable<ComputeTwins[Hook]>[] =>
  Object.keys(twins)
    .map((feature) => twinsOf(feature)[hook]!)
    .filter(Boolean)

/** By the feature's name. Each twin is only ever given the configs of its own feature. */
export const twinsOf = (feature: string): ComputeTwins => (twins as Record<string, object>)[feature] ?? NONE
