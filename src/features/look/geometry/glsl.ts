import { LOOK } from '../../../math/random.js'
import type { GlslLook } from '../../../render/webgl/glsl-look.js'

/** A fragment that is fainter than this would hide what is behind it, and show nothing itself. */
export const MIN_OPACITY = 0.004

/**
 * A mesh turns by the quaternion of its angle about an axis of its own, or about its y where it has a facing.
 * three reverses the winding under a mirrored field, so a mesh that the field does not mirror is mirrored to match.
 */
export const glsl: GlslLook = {
  vertexDeclarations: /* glsl */ `
mat3 kitRotation(vec4 q) {
  mat3 skew = mat3(0, q.z, -q.y, -q.z, 0, q.x, q.y, -q.x, 0);
  return mat3(1) + 2. * (q.w * skew + skew * skew);
}`,
  placement: /* glsl */ `
  vec3 axis = vec3(0, 1, 0);
#if !defined(ALIGNED) && !defined(UPRIGHT) && !defined(LYING) && !defined(FRAMED)
  float y = 2. * kitRandom(${LOOK + 1}u) - 1.;
  float bearing = PI2 * kitRandom(${LOOK + 2}u);
  axis = vec3(sqrt(1. - y * y) * vec2(cos(bearing), sin(bearing)), y);
#endif
#ifdef ALIGNED
  size.y += kitStretch * length(particle.velocity);
  vec3 heading = kitUnit(particle.velocity, axis);
  axes = kitRotation(kitUnit(vec3(heading.z, -heading.x, 1. + heading.y), vec3(1, 0, 0)).xxyz * vec4(1, 0, 1, 1));
#endif
  if (determinant(mat3(toView) * axes) < 0. != determinant(mat3(modelMatrix)) < 0.) size.x = -size.x;
  axes = axes * orientation * kitRotation(vec4(axis * sin(particle.angle / 2.), cos(particle.angle / 2.)));
  vec3 point = axes * (position * size);
  vec3 facing = axes * (normal * size.yzx * size.zxy * sign(size.x));
#if defined(USE_COLOR_ALPHA) && defined(VERTEX_COLORS)
  particle.color *= color;
#elif defined(USE_COLOR) && defined(VERTEX_COLORS)
  particle.color.rgb *= color.rgb;
#endif
  vKitUv = uv;
#ifdef FLIP_V
  vKitUv.y = 1. - uv.y;
#endif
  viewNormal = mat3(toView) * (facing / max(length(facing), 1e-30));
  vKitPlace = (toView * vec4(particle.position + point, 1)).xyz;`,
  fade: `if (diffuseColor.a < ${MIN_OPACITY}) discard;`,
  setUp(material) {
    material.vertexColors = 'VERTEX_COLORS' in material.defines
  },
}
