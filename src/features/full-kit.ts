import { Kit } from '../config/kit.js'
import * as presets from '../presets/index.js'
import * as sprites from '../sprites/index.js'
import * as base from './base.js'
import type { Feature } from './define.js'
import * as listed from './index.js'

/** Every feature, sprite and preset: what the main entry has. */
export const fullKit = new Kit<Feature>(
  [base, listed, sprites, presets].flatMap((list) => Object.values(list)),
)
