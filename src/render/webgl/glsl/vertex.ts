import type { ResolvedConfig } from '../../../config/schema.js'
import { DEATH_MARGIN } from '../../../simulation/pool/layout.js'
import { flipbookVertexChunk } from './flipbook.js'
import { curvesChunk, particleChunk } from './particle.js'
import { meshChunk, pixelsChunk, quadChunk, trailChunk } from './placement.js'
import { varyingsChunk } from './varyings.js'

/**
 * The dead are put outside the view, where they cost no fragments. A shadow has a view matrix of
 * its own, since three does not send `viewMatrix` again as a point light's one camera turns to each face.
 */
export const vertexShader = (shader: ResolvedConfig['shader']): string => /* glsl */ `
${varyingsChunk}
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
${particleChunk}${curvesChunk}${pixelsChunk}
#ifdef TRAIL
${trailChunk}
#elif defined(MESH)
${meshChunk}
#else
${quadChunk}
#endif
#ifdef FLIPBOOK
${flipbookVertexChunk}
#endif
#ifdef LIT
#include <shadowmap_pars_vertex>
#endif
uniform mat4 kitLightView;
${shader?.declarations ?? ''}

void extend(inout Particle particle) {
${shader?.vertex ?? ''}
}

void main() {
  Particle p = readParticle();
#ifdef CLOSED_FORM
  if (p.age + ${DEATH_MARGIN} >= p.lifetime) {
    gl_Position = vec4(2, 2, 2, 1);
    return;
  }
#endif
  applyCurves(p);
  extend(p);
#ifdef LOCAL
  mat4 toView = modelViewMatrix;
#elif defined(SHADOW)
  mat4 toView = kitLightView;
#else
  mat4 toView = viewMatrix;
#endif
  float scale = (length(toView[0].xyz) + length(toView[1].xyz) + length(toView[2].xyz)) / 3.;
  vec3 facing;
  vKitPlace = place(p, toView, scale, facing);
  vKitColor = vec4(p.color.rgb * kitLook.x, p.color.a);
  vec4 mvPosition = vec4(vKitPlace, 1);
  gl_Position = projectionMatrix * mvPosition;
#ifdef FLIPBOOK
  turnPage(p);
#endif
#ifdef LIT
  vec3 transformedNormal = vKitNormal = kitUnit(facing, vec3(0, 0, 1));
  vec4 worldPosition = vec4((vKitPlace - viewMatrix[3].xyz) * mat3(viewMatrix), 1);
#include <shadowmap_vertex>
#endif
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
}
`
