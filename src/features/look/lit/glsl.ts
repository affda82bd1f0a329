import { ShaderChunk, ShaderLib, UniformsUtils } from 'three'
import type { GlslLook } from '../../../render/webgl/glsl-look.js'

/**
 * three's own Lambert lighting and shadows. Smoke lets light through, so on all but a mesh or a quad that keeps its axes direct light wraps round
 * to the far side, where a fifth of it is left. Only some versions of three need the cube UV chunk, or have it.
 * A quad's normals are left at their lengths, so that they blend alike wherever on it the vertices lie.
 */
export const createGlsl = (): GlslLook => ({
  skipInShadows: true,
  declarations: 'varying vec3 vKitNormal;',
  vertexDeclarations: '#include <shadowmap_pars_vertex>',
  vertex: /* glsl */ `
  vec3 transformedNormal = vKitNormal = kitUnit(viewNormal, vec3(0, 0, 1));
#if !defined(MESH) && !defined(STRIP)
  vKitNormal = viewNormal;
#endif
  vec4 worldPosition = vec4((vKitPlace - viewMatrix[3].xyz) * mat3(viewMatrix), 1);
#include <shadowmap_vertex>`,
  fragmentDeclarations: /* glsl */ `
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
#if defined(MESH) || defined(SURFACE)
  return saturate(cosine);
#else
  return .6 + .4 * cosine;
#endif
}

vec3 kitLighting() {
  vec3 kitToEye = -vKitPlace;
  vec3 normal = normalize(vKitNormal);
#ifdef MESH
  if (!gl_FrontFacing) normal = -normal;
#endif
  vec3 reflectedLight = vec3(0);
#include <lights_fragment_begin>
#include <lights_fragment_maps>
  return (reflectedLight + irradiance) * RECIPROCAL_PI;
}`,
  light: 'diffuseColor.rgb *= kitLighting();',
  setUp(material) {
    const { uniforms } = material
    material.lights = true
    if (!uniforms.ambientLightColor)
      Object.assign(uniforms, UniformsUtils.clone(ShaderLib.lambert.uniforms), { ...uniforms })
  },
})
