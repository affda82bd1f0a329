import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import { shareSceneDepth } from './scene-depth.js'

/**
 * `kitSceneGap` is how far behind the fragment the scene is, in view units. Along one ray, stored depth is linear in the
 * distance under an orthographic camera and in its inverse under a perspective one, even with a mirror's slanted near plane.
 */
export const glsl: GlslLook = {
  skipInShadows: true,
  fragmentDeclarations: /* glsl */ `
#ifdef DEPTH_FADE
uniform highp sampler2D kitSceneDepth;
uniform mat4 projectionMatrix;

float kitSceneGap() {
  float stored = texelFetch(kitSceneDepth, ivec2(gl_FragCoord.xy - kitViewport.xy), 0).x;
  float change = stored - gl_FragCoord.z;
#ifndef USE_REVERSED_DEPTH_BUFFER
  change *= 2.;
#endif
  if (isOrthographic) return -change / projectionMatrix[2][2];
#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
  return exp2(2. * stored / logDepthBufFC) - 1. + vKitPlace.z;
#else
  return 1. / max(change / projectionMatrix[3][2] - 1. / vKitPlace.z, 1e-12) + vKitPlace.z;
#endif
}
#endif`,
  fade: /* glsl */ `
#ifdef DEPTH_FADE
  diffuseColor.a *= saturate(kitSceneGap() / kitDepthFade);
#endif
#ifdef NEAR_FADE
  diffuseColor.a *= saturate((-vKitPlace.z - kitPlanes.x) / kitNearFade);
#endif`,
  setUp(material, renderer, keep) {
    if (!('DEPTH_FADE' in material.defines)) return undefined
    const depth = keep('sceneDepth', renderer, () => shareSceneDepth(renderer)).value
    material.uniforms.kitSceneDepth = { value: depth.texture }
    return (scene, camera, viewport) => depth.capture(renderer, scene, camera, viewport)
  },
}
