/** What both stages declare. `kitLook` is the intensity, the softness, the depth fade and the near fade. */
export const varyingsChunk = /* glsl */ `
#include <common>
uniform vec4 kitLook;
varying vec4 vKitColor;
varying vec2 vKitUv;
varying vec3 vKitPlace;
#ifdef LIT
varying vec3 vKitNormal;
#endif
#ifdef FLIPBOOK
uniform vec4 kitCell;
varying vec4 vKitCells;
varying float vKitBlend;
#endif
`
