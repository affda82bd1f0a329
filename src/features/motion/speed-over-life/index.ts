import { defineFeature } from '../../define.js'
import { carry } from '../carry/index.js'
import { speedEntries } from '../carry/schema.js'

/** Slows or hastens all of a particle’s movement as it ages. */
export const speedOverLife = defineFeature('speedOverLife', { motion: speedEntries }, { requires: [carry] })
