import * as v from 'valibot'
import { pair } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'

const look = {
  /** `[clear, solid]`: fades a surface by the cosine of its angle to the eye. `[0, 0.5]` softens a mesh's outline, and `[1, 0]` leaves only its rim. Default: none. */
  rimFade: v.optional(v.nullable(pair()), null),
}

const glsl = {
  skipInShadows: true,
  declarations: 'varying vec3 vKitRimNormal;',
  vertex: 'vKitRimNormal = viewNormal;',
  fade: /* glsl */ `
  vec3 toEye = isOrthographic ? vec3(0, 0, 1) : normalize(-vKitPlace);
  float cosine = abs(dot(vKitRimNormal, toEye)) / max(length(vKitRimNormal), 1e-20);
  diffuseColor.a *= smoothstep(0., 1., (cosine - kitRimFade.x) / kitRimFade.y);`,
}

/** A Fresnel fade, for shields, auras and balls of fire. */
export const rimFade = defineFeature(
  'rimFade',
  { look },
  {
    look: ({ rimFade }) =>
      rimFade && {
        uniforms: { kitRimFade: [rimFade[0], rimFade[1] - rimFade[0] || 1e-6] },
        glsl,
        translucent: true,
        particleOnly: true,
      },
  },
)
