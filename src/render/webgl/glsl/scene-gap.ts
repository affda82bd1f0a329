/**
 * How far behind the fragment the scene is, in view units. Along one ray, stored depth is linear in the distance under
 * an orthographic camera and in its inverse under a perspective one, even with a mirror's slanted near plane.
 */
export const sceneGapChunk = /* glsl */ `
uniform highp sampler2D kitSceneDepth;
uniform vec4 kitViewport;
uniform mat4 projectionMatrix;

float sceneGap() {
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
`
