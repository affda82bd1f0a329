import * as v from 'valibot'
import { boolean } from '../../../values/choices.js'
import { defineFeature } from '../../define.js'
import { createGlsl } from './glsl.js'

const look = {
  /** Take the scene's lights. Default false, or true where `geometry` is given. */
  lit: v.optional(boolean(), false),
}

/** Lights particles as three's Lambert material does. */
export const lit = defineFeature(
  'lit',
  { look },
  {
    defaults: (given) => ('geometry' in given && given.geometry ? { lit: true } : undefined),
    look: ({ lit }) => lit && { flags: { LIT: true }, glsl: createGlsl() },
  },
)
