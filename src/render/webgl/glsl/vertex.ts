import { DEATH_MARGIN } from '../../../simulation/pool/attributes.js'
import type { MeshLook } from '../../look/field-look.js'
import { codeAt, commonChunk, statementsAt } from './common.js'
import { particleChunk } from './particle.js'

/**
 * `kitPixel` is a pixel's width in view units at a place.
 *
 * `kitWiden` stops a shape from slipping between the pixels. One that is narrower than two is drawn two wide and
 * as much fainter, unless it is a cutout, which would then vanish. The disc also gets a margin for its smoothed edge, which is the second value.
 */
const placingChunk = /* glsl */ `
float kitPixel(vec3 at) {
  return abs(2. * (isOrthographic ? 1. : at.z) / (projectionMatrix[1][1] * kitViewport.w)) + 1e-12;
}

vec2 kitWiden(float width, float pixel, inout float opacity) {
#ifdef CUTOUT
  float drawn = max(width, 1e-3 * pixel);
#else
  float drawn = max(width, 2. * pixel);
#endif
  opacity *= max(width, 0.) / drawn;
#ifdef SPRITE
  return vec2(drawn, 1);
#else
  return vec2(drawn, 1. + 1.5 * pixel / drawn);
#endif
}

vec3 kitUnit(vec3 v, vec3 fallback) {
  return dot(v, v) > 1e-20 ? normalize(v) : fallback;
}
`

/**
 * The dead are put outside the view, where they cost no fragments. A life with no end takes no curve. A shadow has a
 * view matrix of its own, since three does not send `viewMatrix` again as a point light's one camera turns to each face.
 */
export const vertexShader = (look: MeshLook, values: string): string => /* glsl */ `
${commonChunk(look)}
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
uniform mat4 kitLightView;
${particleChunk}${values}${placingChunk}
${codeAt(look, 'declarations').join('\n')}
${codeAt(look, 'vertexDeclarations').join('\n')}

void main() {
  Particle particle = kitReadParticle();
#ifdef CLOSED_FORM
  if (particle.age + ${DEATH_MARGIN} >= particle.lifetime) {
    gl_Position = vec4(2, 2, 2, 1);
    return;
  }
#endif
  kitReadValues();
${statementsAt(look, 'displace')}
  float turned = particle.age;
${statementsAt(look, 'spin')}
${codeAt(look, 'spin').length > 0 ? 'particle.angle = mod(kitSpin.x + kitSpin.y * turned, PI2);' : ''}
#ifdef CURVES
  if (particle.lifetime < 1e29) {
    particle.color *= kitColorOverLife(particle.life);
    particle.size *= kitSizeOverLife(particle.life).x;
  }
#endif
${statementsAt(look, 'particle')}
${statementsAt(look, 'frame')}
  vec3 size = vec3(particle.size);
${statementsAt(look, 'size')}
#ifdef LOCAL
  mat4 toView = modelViewMatrix;
#elif defined(SHADOW)
  mat4 toView = kitLightView;
#else
  mat4 toView = viewMatrix;
#endif
${statementsAt(look, 'view')}
  float scale = (length(toView[0].xyz) + length(toView[1].xyz) + length(toView[2].xyz)) / 3.;
  mat3 axes = mat3(1);
  mat3 orientation = mat3(1);
${statementsAt(look, 'axes')}
  vec3 viewNormal;
${statementsAt(look, 'placement')}
  vKitColor = vec4(particle.color.rgb * kitIntensity, particle.color.a);
  vec4 mvPosition = vec4(vKitPlace, 1);
  gl_Position = projectionMatrix * mvPosition;
${statementsAt(look, 'vertex')}
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
}
`
