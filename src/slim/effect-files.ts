import { loadEffect } from '../effects/load-effect.js'
import type { ParticleFeature } from './create-particles.js'

const feature = { name: 'effectFiles', loadEffect }

/** Lets `<Effect src>` fetch and read effect files. */
export const effectFiles: ParticleFeature = feature
