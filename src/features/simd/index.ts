import { births } from '../../simd/births.js'
import { interleave, measure } from '../../simd/launches.js'
import { pack } from '../../simd/pack.js'
import { step } from '../../simd/step.js'
import { warm } from '../../simd/warm.js'
import type { Feature } from '../define.js'

/** Gives birth to, steps and packs particles in WebAssembly SIMD. Colliders, and forces with a twin there, bring it with them. */
export const simd: Feature = { name: 'simd', accelerator: { warm, births, step, pack, interleave, measure } }
