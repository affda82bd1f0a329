import { ShaderChunk } from 'three'

/**
 * three's own Lambert lighting and shadows. Smoke lets light through, so on all but a mesh direct light wraps round
 * to the far side, where a fifth of it is left. Only some versions of three need the cube UV chunk, or have it.
 */
export const lightChunk = (): string => /* glsl */ `
#define LAMBERT
#define vViewPosition kitToEye
${(ShaderChunk as Record<string, string>).cube_uv_reflection_fragment ?? ''}
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <lights_pars_begin>
#include <shadowmap_pars_fragment>
#define RE_Direct(light, place, normal, eye, coat, material, sum) sum += light.color * kitShade(dot(normal, light.direction))
#define RE_IndirectDiffuse

float kitShade(float cosine) {
#ifdef MESH
  return saturate(cosine);
#else
  return .6 + .4 * cosine;
#endif
}

vec3 lighting() {
  vec3 kitToEye = -vKitPlace;
  vec3 normal = normalize(vKitNormal);
#ifdef MESH
  if (!gl_FrontFacing) normal = -normal;
#endif
  vec3 reflectedLight = vec3(0);
#include <lights_fragment_begin>
#include <lights_fragment_maps>
  return (reflectedLight + irradiance) * RECIPROCAL_PI;
}
`
