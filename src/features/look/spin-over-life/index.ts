import * as v from 'valibot'
import { curve } from '../../../values/curves.js'
import { defineFeature } from '../../define.js'
import { BLEND, INTERVALS, integralTexture } from './integral.js'

const look = {
  /** A curve that multiplies `spin` and `angularVelocity`. Below 0 it turns them back. Default: none. */
  spinOverLife: v.optional(curve({}), null),
}

const spin = /* glsl */ `
  if (particle.lifetime < 1e29) {
    float along = saturate(turned / particle.lifetime) * ${INTERVALS}.;
    float interval = min(floor(along), ${INTERVALS - 1}.);
    vec4 ends = textureLod(kitSpinIntegral, vec2((interval + .5) / ${INTERVALS}., .5), 0.);
    vec2 integral = ends.xy + ends.zw * (along - interval);
    turned = particle.lifetime * mix(integral.x, integral.y, kitRandom(${BLEND}u));
  }`

/** Turns particles by the integral of a curve, so that the angle stays a function of age. */
export const spinOverLife = defineFeature(
  'spinOverLife',
  { look },
  {
    look: ({ spinOverLife: keys }, { keep }) =>
      keys && {
        uniforms: { kitSpinIntegral: keep('spinIntegral', keys, () => integralTexture(keys)) },
        glsl: { spin },
      },
  },
)
