import { defineFeature } from '../../define.js'
import { carry } from '../carry/index.js'
import { velocityEntries } from '../carry/schema.js'

/** Moves particles by curves, over and above their velocity. */
export const velocityOverLife = defineFeature(
  'velocityOverLife',
  { motion: velocityEntries },
  { requires: [carry] },
)
