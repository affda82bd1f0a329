import { same } from '../../../values/same.js'
import type { Feature } from '../../define.js'
import { simd } from '../../simd/index.js'
import { attributesOf, lawOf, type CarryConfig } from './law.js'
import { createLook } from './look.js'
import { CarryModule } from './module.js'
import { createPass } from './pass.js'

/** What `velocityOverLife`, `speedOverLife` and `orbit` share, since they make one law. Each brings it with it. */
export const carry: Feature = {
  name: 'carry',
  requires: [simd],
  stage: 'motion',
  pass: { describe: lawOf, create: createPass },
  attributes(config: CarryConfig) {
    const law = lawOf(config)
    return law && attributesOf(law)
  },
  module(config: CarryConfig, context, previous: CarryModule | undefined) {
    const law = lawOf(config)
    return law && (same(law, previous?.law) ? previous : new CarryModule(law, context))
  },
  look(config: CarryConfig, context) {
    const law = lawOf(config)
    return law && createLook(law, context)
  },
}
