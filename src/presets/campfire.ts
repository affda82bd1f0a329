import type { EffectConfig } from '../config/effect.js'
import { embers } from './embers.js'
import { fire } from './fire.js'
import { smoke } from './smoke.js'

/** A wide fire on a bed of coals, with smoke and rising embers. */
export const campfire = {
  version: 1,
  layers: [
    { ...smoke, name: 'smoke' },
    { ...fire, name: 'flames' },
    { ...embers, name: 'embers' },
  ],
} satisfies EffectConfig
