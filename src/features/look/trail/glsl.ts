import type { GlslLook } from '../../../render/webgl/glsl-look.js'

/**
 * `kitTrail` is the length, the interval between samples and the width. A vertex's y counts the rows from the particle back.
 *
 * `kitPast` is where the particle was `ago` seconds back. Before its oldest sample the path is carried straight on,
 * so that a young trail ends where the particle was born.
 */
export const glsl: GlslLook = {
  vertexDeclarations: /* glsl */ `
vec3 kitSample(float back) {
  int plane = int(kitSamples.z + kitHistorySize.y - back) % int(kitHistorySize.y);
  return kitFetch(kitHistory, plane * int(kitHistorySize.x) + kitSlot).xyz;
}

vec3 kitPast(Particle p, float ago) {
  float held = min(kitSamples.y, ceil((p.age - kitSamples.x - 1e-4) / kitTrail.y));
  float back = (ago - kitSamples.x) / kitTrail.y;
  if (held < 1. || ago <= 0.) return p.position - p.velocity * ago;
  if (back < 0.) return mix(p.position, kitSample(0.), ago / kitSamples.x);
  if (held < 2.) return kitSample(0.) - p.velocity * back * kitTrail.y;
  float newer = min(floor(back), held - 2.);
  return mix(kitSample(newer), kitSample(newer + 1.), back - newer);
}`,
  placement: /* glsl */ `
  float reach = max(1e-6, min(min(kitTrail.x, particle.age), kitSamples.x + kitSamples.y * kitTrail.y));
  float ago = position.y < 1. ? 0. : min(reach, kitSamples.x + (position.y - 1.) * kitTrail.y);
  vec3 centre = (toView * vec4(kitPast(particle, ago), 1)).xyz;
  vec3 along = mat3(toView) * (kitPast(particle, ago - kitTrail.y / 2.) - kitPast(particle, ago + kitTrail.y / 2.));
  viewNormal = isOrthographic ? vec3(0, 0, 1) : -centre;
  vec3 side = kitUnit(cross(along, viewNormal), vec3(0));
  particle.color *= kitColorOverLength(ago / reach);
  vec2 width = kitWiden(scale * size.x * kitTrail.z * kitWidthOverLength(ago / reach).x, kitPixel(centre), particle.color.a);
  vKitUv = vec2(position.x * width.y + .5, 1. - ago / reach);
  vKitPlace = centre + side * position.x * width.x * width.y;`,
  shape: 'kitDisc(vec2(2. * uv.x - 1., 0))',
}
