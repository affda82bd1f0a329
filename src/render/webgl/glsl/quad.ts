import type { GlslLook } from '../glsl-look.js'

/**
 * An aligned quad stays in its plane and turns within it, to where the particle is seen to be heading. So one that
 * flies at the camera is round, not a sliver. Light falls on a quad as on a ball, unless it lies flat or keeps its axes.
 *
 * The statements `moveCorner` may change `vec2 corner`, where the vertex lies on the quad, from −0.5 to 0.5.
 */
export const placeQuad = (moveCorner = ''): string => /* glsl */ `
  vec3 centre = (toView * vec4(particle.position, 1)).xyz;
  vec3 toEye = isOrthographic ? vec3(0, 0, 1) : kitUnit(-centre, vec3(0, 0, 1));
  vec3 right = vec3(1, 0, 0);
  vec3 up = vec3(0, 1, 0);
#ifdef UPRIGHT
  up = kitUnit(toView[1].xyz, up);
  right = kitUnit(cross(up, toEye), right);
#elif defined(LYING)
  right = kitUnit(toView[0].xyz, right);
  up = kitUnit(-toView[2].xyz, up);
#elif defined(ALONG_DIRECTION)
  right = kitUnit(mat3(toView) * axes[0], right);
  up = kitUnit(mat3(toView) * -axes[2], up);
#elif defined(FRAMED)
  right = kitUnit(mat3(toView) * axes[0], right);
  up = kitUnit(mat3(toView) * axes[1], up);
#endif
#ifdef ORIENTED
  mat3 oriented = mat3(right, up, cross(right, up));
#ifdef FRAMED
  oriented[2] *= sign(determinant(mat3(toView) * axes));
#endif
  oriented *= orientation;
  right = oriented[0];
  up = oriented[1];
#endif
  vec2 sides = scale * size.xy / vec2(1, kitAspect);
#ifdef ALIGNED
  vec3 velocity = mat3(toView) * particle.velocity;
#if !defined(UPRIGHT) && !defined(LYING) && !defined(FRAMED)
  velocity -= toEye * velocity.z / max(toEye.z, .1);
#endif
  vec2 heading = vec2(dot(velocity, up), -dot(velocity, right));
  sides.y += kitStretch * length(heading);
  vec2 turn = kitUnit(vec3(heading, 0), vec3(1, 0, 0)).xy;
#else
  vec2 turn = vec2(cos(particle.angle), sin(particle.angle));
#endif
  mat2x3 plane = mat2x3(right, up) * mat2(turn, -turn.y, turn.x);
  float pixel = kitPixel(centre);
  vec2 width = kitWiden(sides.x, pixel, particle.color.a);
  vec2 height = kitWiden(sides.y, pixel, particle.color.a);
  vec2 corner = position.xy * vec2(width.y, height.y);${moveCorner}
  vKitUv = corner + .5;
  viewNormal = cross(right, up);
#if defined(FRAMED) || defined(ORIENTED)
  if (dot(viewNormal, toEye) < 0.) viewNormal = -viewNormal;
#endif
#if !defined(LYING) && !defined(FRAMED)
  viewNormal += plane * (2. * corner);
#endif
  vKitPlace = centre + plane * (corner * vec2(width.x, height.x) + kitOffset * sides);`

export const quadGlsl: GlslLook = { placement: /* @__PURE__ */ placeQuad(), shape: 'kitDisc(2. * uv - 1.)' }
