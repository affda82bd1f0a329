import type { MeshLook } from '../../look/field-look.js'
import { codeAt, commonChunk, statementsAt } from './common.js'
import { outputChunk, shadowOutputChunk } from './output.js'

/**
 * `kitDisc` is the opacity of a unit disc. Its edge is never sharper than a pixel and a half, measured across it, so a
 * small disc keeps its brightness.
 */
export const fragmentShader = (look: MeshLook): string => /* glsl */ `
${commonChunk(look)}
#include <packing>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>

float kitDisc(vec2 at) {
  float radius = length(at);
  vec2 outward = radius > 1e-4 ? at / radius : vec2(1, 0);
  float pixel = length(vec2(dot(outward, dFdx(at)), dot(outward, dFdy(at))));
  float edge = max(max(kitSoftness, 1.5 * pixel), 1e-5);
  return smoothstep(0., 1., (1. - kitSoftness / 2. - radius) / edge + .5);
}
${codeAt(look, 'declarations').join('\n')}
${codeAt(look, 'fragmentDeclarations').join('\n')}

void main() {
  vec2 uv = vKitUv;
${statementsAt(look, 'uv')}
  vec4 texel = ${
    look.flags.SPRITE
      ? (codeAt(look, 'texel').pop() ?? 'texture(kitMap, uv)')
      : `vec4(1, 1, 1, ${codeAt(look, 'shape').pop() ?? 1})`
  };
#ifdef MAP_PREMULTIPLIED
  texel.rgb /= max(texel.a, 1e-4);
#endif
#if defined(MAP_ENCODED) || defined(MAP_SRGB_VIDEO)
  texel = sRGBTransferEOTF(texel);
#endif
${statementsAt(look, 'picture')}
#ifdef MAP_RAW
  float kitCover = texel.a;
  texel.a = 1.;
#endif
  vec4 diffuseColor = vKitColor * texel;
${statementsAt(look, 'color')}
#include <clipping_planes_fragment>
#ifndef POINT_SHADOW
#include <logdepthbuf_fragment>
#endif
${statementsAt(look, 'light')}
${statementsAt(look, 'fade')}
#ifdef CUTOUT
  if (diffuseColor.a < kitAlphaTest) discard;
  diffuseColor.a = 1.;
#endif
#ifdef SHADOW
${shadowOutputChunk}
#else
${outputChunk}
${statementsAt(look, 'output')}
#endif
}
`
