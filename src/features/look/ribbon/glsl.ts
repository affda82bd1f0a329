import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import { stripDeclarations, stripEnd, stripPlacement, taperChunks } from '../strip/glsl.js'
import { TEXELS } from './points.js'

/** Each end of a piece is drawn as its own particle. `kitEnds` is the numbers of its strip's first and last points. */
export const glsl: GlslLook = {
  ...taperChunks,
  vertexDeclarations: /* glsl */ `
mat4 kitStripToView;
ivec2 kitEnds;
${stripDeclarations}

vec4 kitRibbonTexel(int number, int texel) {
  return kitFetch(kitRibbon, ${TEXELS} * number + texel);
}

void kitReadInstance(inout Particle p) {
${stripEnd}
  vec4 place = kitRibbonTexel(gl_InstanceID + end, 0);
  vec4 pace = kitRibbonTexel(gl_InstanceID + end, 1);
  kitSlot = int(place.w);
  p.position = place.xyz;
  p.velocity = pace.xyz;
  p.age = pace.w;
}

vec4 kitPoint(int number) {
  int own = clamp(number, kitEnds.x, kitEnds.y);
  return vec4((kitStripToView * vec4(kitRibbonTexel(own, 0).xyz, 1)).xyz, own == number ? 1. : -1.);
}

vec3 kitChord(int number) {
  return kitPoint(number + 1).xyz - kitPoint(number - 1).xyz;
}`,
  placement: /* glsl */ `
#ifdef STRIP_IN_WORLD
  kitStripToView = viewMatrix;
#else
  kitStripToView = toView;
#endif
${stripEnd}
  int here = gl_InstanceID + end;
  vec4 laid = kitRibbonTexel(here, 2);
  vec4 strip = kitRibbonTexel(here, 3);
  kitEnds = ivec2(strip.yz);
  vec3 axis = kitUnit(mat3(kitStripToView) * laid.xyz, vec3(0));
  float share = laid.w;
  vec2 along = vec2(strip.x, kitRibbonTexel(here + toward, 3).x);
${stripPlacement}`,
  uv: 'uv.y += kitTaper();',
  shape: 'kitDisc(vec2(2. * uv.y - 1., 0))',
}
