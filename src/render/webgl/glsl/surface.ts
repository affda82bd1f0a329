import { flipbookFragmentChunk } from './flipbook.js'

// The two fragment shaders differ in `surface`, which gives linear colour and straight alpha.

/** The edge is never sharper than a pixel and a half, measured across it, so a small disc keeps its brightness. */
export const discChunk = /* glsl */ `
vec4 surface() {
#ifdef MESH
  return vec4(1);
#else
  vec2 at = 2. * vKitUv - 1.;
#ifdef TRAIL
  at.y = 0.;
#endif
  float radius = length(at);
  vec2 outward = radius > 1e-4 ? at / radius : vec2(1, 0);
  float pixel = length(vec2(dot(outward, dFdx(at)), dot(outward, dFdy(at))));
  float edge = max(max(kitLook.y, 1.5 * pixel), 1e-5);
  return vec4(1, 1, 1, smoothstep(0., 1., (1. - kitLook.y / 2. - radius) / edge + .5));
#endif
}
`

/** Frames are mixed while premultiplied, so that one fading in brings no dark edge with it. */
export const spriteChunk = /* glsl */ `
uniform sampler2D kitSheet;
#ifdef FLIPBOOK
${flipbookFragmentChunk}
#endif

vec4 surface() {
#ifdef FLIPBOOK
  vec4 texel = kitFrame(vKitCells.xy);
#ifdef FRAME_BLEND
  texel = mix(texel, kitFrame(vKitCells.zw), vKitBlend);
#endif
#else
  vec4 texel = texture(kitSheet, vKitUv);
#endif
#ifdef SHEET_PREMULTIPLIED
  texel.rgb /= max(texel.a, 1e-4);
#endif
#ifdef SHEET_ENCODED
  texel = sRGBTransferEOTF(texel);
#endif
  return texel;
}
`
