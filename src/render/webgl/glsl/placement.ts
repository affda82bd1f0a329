// Each of these defines `place`, which gives a vertex and its normal in view space, and sets `vKitUv`.
// `kitQuad` is the anchor's offset, the aspect and the stretch.

/**
 * `kitPixel` is a pixel's width in view units at a place.
 *
 * `kitWiden` stops a shape from slipping between the pixels. One that is narrower than two is drawn two wide and
 * as much fainter. The disc also gets a margin for its smoothed edge, which is the second value.
 */
export const pixelsChunk = /* glsl */ `
uniform vec4 kitQuad;
uniform vec4 kitViewport;

float kitPixel(vec3 at) {
  return abs(2. * (isOrthographic ? 1. : at.z) / (projectionMatrix[1][1] * kitViewport.w)) + 1e-12;
}

vec2 kitWiden(float width, float pixel, inout float opacity) {
  float drawn = max(width, 2. * pixel);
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
 * An aligned quad stays in its plane and turns within it, to where the particle is seen to be heading. So one that
 * flies at the camera is round, not a sliver. Light falls on a quad as on a ball, unless it lies flat.
 */
export const quadChunk = /* glsl */ `
vec3 place(inout Particle p, mat4 toView, float scale, out vec3 facing) {
  vec3 centre = (toView * vec4(p.position, 1)).xyz;
  vec3 toEye = isOrthographic ? vec3(0, 0, 1) : kitUnit(-centre, vec3(0, 0, 1));
  vec3 right = vec3(1, 0, 0);
  vec3 up = vec3(0, 1, 0);
#ifdef UPRIGHT
  up = kitUnit(toView[1].xyz, up);
  right = kitUnit(cross(up, toEye), right);
#elif defined(LYING)
  right = kitUnit(toView[0].xyz, right);
  up = kitUnit(-toView[2].xyz, up);
#endif
  vec2 size = scale * p.size / vec2(1, kitQuad.z);
#ifdef ALIGNED
  vec3 velocity = mat3(toView) * p.velocity;
#if !defined(UPRIGHT) && !defined(LYING)
  velocity -= toEye * velocity.z / max(toEye.z, .1);
#endif
  vec2 heading = vec2(dot(velocity, up), -dot(velocity, right));
  size.y += kitQuad.w * length(heading);
  vec2 turn = kitUnit(vec3(heading, 0), vec3(1, 0, 0)).xy;
#else
  vec2 turn = vec2(cos(p.angle), sin(p.angle));
#endif
  mat2x3 plane = mat2x3(right, up) * mat2(turn, -turn.y, turn.x);
  float pixel = kitPixel(centre);
  vec2 width = kitWiden(size.x, pixel, p.color.a);
  vec2 height = kitWiden(size.y, pixel, p.color.a);
  vec2 corner = position.xy * vec2(width.y, height.y);
  vKitUv = corner + .5;
  facing = cross(right, up);
#ifndef LYING
  facing += plane * (2. * corner);
#endif
  return centre + plane * (corner * vec2(width.x, height.x) + kitQuad.xy * size);
}
`

/**
 * A mesh turns by the quaternion of its angle about an axis of its own, or about its y where it has a facing.
 * three reverses the winding under a mirrored field, so in world space the mesh is mirrored to match.
 */
export const meshChunk = /* glsl */ `
vec3 kitRotate(vec4 q, vec3 v) {
  return v + 2. * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec3 place(inout Particle p, mat4 toView, float scale, out vec3 facing) {
  vec3 axis = vec3(0, 1, 0);
#if !defined(ALIGNED) && !defined(UPRIGHT) && !defined(LYING)
  float y = 2. * kitRandom(1u) - 1.;
  float bearing = PI2 * kitRandom(2u);
  axis = vec3(sqrt(1. - y * y) * vec2(cos(bearing), sin(bearing)), y);
#endif
  vec4 q = vec4(axis * sin(p.angle / 2.), cos(p.angle / 2.));
  vec3 size = vec3(p.size);
#ifndef LOCAL
  if (determinant(mat3(modelMatrix)) < 0.) size.x = -size.x;
#endif
#ifdef ALIGNED
  size.y += kitQuad.w * length(p.velocity);
#endif
  vec3 point = kitRotate(q, position * size);
  facing = kitRotate(q, normal * size.yzx * size.zxy * sign(size.x));
#ifdef ALIGNED
  vec3 heading = kitUnit(p.velocity, axis);
  q = kitUnit(vec3(heading.z, -heading.x, 1. + heading.y), vec3(1, 0, 0)).xxyz * vec4(1, 0, 1, 1);
  point = kitRotate(q, point);
  facing = kitRotate(q, facing);
#endif
#ifdef USE_COLOR
  p.color.rgb *= color.rgb;
#endif
  vKitUv = uv;
  facing = mat3(toView) * (facing / max(length(facing), 1e-30));
  return (toView * vec4(p.position + point, 1)).xyz;
}
`

/**
 * `kitTrail` is the length, the interval between samples and the width. `kitSamples` is the newest sample's age,
 * how many there are, the newest one's layer and the number of layers.
 *
 * `kitPast` is where the particle was `ago` seconds back. Before its oldest sample the path is carried straight on,
 * so that a young trail ends where the particle was born.
 */
export const trailChunk = /* glsl */ `
uniform highp sampler2DArray kitHistory;
uniform vec4 kitTrail;
uniform vec4 kitSamples;

vec3 kitSample(float back) {
  int layer = int(kitSamples.z + kitSamples.w - back) % int(kitSamples.w);
  return texelFetch(kitHistory, ivec3(kitTexel(kitSlot, textureSize(kitHistory, 0).x), layer), 0).xyz;
}

vec3 kitPast(Particle p, float ago) {
  float held = min(kitSamples.y, ceil((p.age - kitSamples.x - 1e-4) / kitTrail.y));
  float back = (ago - kitSamples.x) / kitTrail.y;
  if (held < 1. || ago <= 0.) return p.position - p.velocity * ago;
  if (back < 0.) return mix(p.position, kitSample(0.), ago / kitSamples.x);
  if (held < 2.) return kitSample(0.) - p.velocity * back * kitTrail.y;
  float newer = min(floor(back), held - 2.);
  return mix(kitSample(newer), kitSample(newer + 1.), back - newer);
}

vec3 place(inout Particle p, mat4 toView, float scale, out vec3 facing) {
  float reach = max(1e-6, min(min(kitTrail.x, p.age), kitSamples.x + kitSamples.y * kitTrail.y));
  float ago = position.y < 1. ? 0. : min(reach, kitSamples.x + (position.y - 1.) * kitTrail.y);
  vec3 centre = (toView * vec4(kitPast(p, ago), 1)).xyz;
  vec3 along = mat3(toView) * (kitPast(p, ago - kitTrail.y / 2.) - kitPast(p, ago + kitTrail.y / 2.));
  facing = isOrthographic ? vec3(0, 0, 1) : -centre;
  vec3 side = kitUnit(cross(along, facing), vec3(0));
  p.color *= kitCurve(2., ago / reach);
  vec2 width = kitWiden(scale * p.size * kitTrail.z * kitCurve(3., ago / reach).x, kitPixel(centre), p.color.a);
  vKitUv = vec2(position.x * width.y + .5, 1. - ago / reach);
  return centre + side * position.x * width.x * width.y;
}
`
