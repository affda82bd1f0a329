import { pack } from '../../simd/pack.js'
import { step } from '../../simd/step.js'
import type { Feature } from '../define.js'

/** Steps and packs particles in WebAssembly SIMD. Colliders, and forces with a twin there, bring it with them. */
export const simd: Feature = { name: 'simd', accelerator: { step, pack } }
