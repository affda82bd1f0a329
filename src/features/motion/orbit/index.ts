import { defineFeature } from '../../define.js'
import { carry } from '../carry/index.js'
import { orbitEntries } from '../carry/schema.js'

/** Carries particles round an axis through their emitter. */
export const orbit = defineFeature('orbit', { motion: orbitEntries }, { requires: [carry] })
