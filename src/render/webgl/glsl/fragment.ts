import type { ResolvedConfig } from '../../../config/schema.js'
import { lightChunk } from './light.js'
import { outputChunk, shadowOutputChunk } from './output.js'
import { sceneGapChunk } from './scene-gap.js'
import { discChunk, spriteChunk } from './surface.js'
import { varyingsChunk } from './varyings.js'

/** The sprite's fragment shader or the disc's. `kitPlanes` is the camera's near and far. */
export const fragmentShader = (sprite: boolean, shader: ResolvedConfig['shader']): string => /* glsl */ `
${varyingsChunk}
#include <packing>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
uniform vec2 kitPlanes;
${sprite ? spriteChunk : discChunk}
#ifdef LIT
${lightChunk()}
#endif
#ifdef DEPTH_FADE
${sceneGapChunk}
#endif
${shader?.declarations ?? ''}

void extend(inout vec4 color, vec2 uv) {
${shader?.fragment ?? ''}
}

void main() {
  vec4 diffuseColor = vKitColor * surface();
  extend(diffuseColor, vKitUv);
#include <clipping_planes_fragment>
#ifndef POINT_SHADOW
#include <logdepthbuf_fragment>
#endif
#ifdef LIT
  diffuseColor.rgb *= lighting();
#endif
#ifdef DEPTH_FADE
  diffuseColor.a *= saturate(sceneGap() / kitLook.z);
#endif
#ifdef NEAR_FADE
  diffuseColor.a *= saturate((-vKitPlace.z - kitPlanes.x) / kitLook.w);
#endif
#ifdef MESH
  if (diffuseColor.a < .004) discard;
#endif
#ifdef SHADOW
${shadowOutputChunk}
#else
${outputChunk}
#endif
}
`
