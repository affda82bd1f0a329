import { choice } from '../../../values/choices.js'

export const alphaSource = /* @__PURE__ */ choice('a source of alpha', ['alpha', 'brightness'])

/**
 * GLSL that takes the black out of a `vec4`. Its alpha is its brightest part, in sRGB as it was painted, and its
 * colour is raised by as much, so that over black it looks as it did.
 */
export const fromBrightness = (texel: string): string => /* glsl */ `
  vec3 painted = sRGBTransferOETF(max(${texel}, 0.)).rgb;
  float brightness = clamp(max3(painted), 1e-5, 1.);
  ${texel} = sRGBTransferEOTF(vec4(painted / brightness, ${texel}.a * brightness));`
