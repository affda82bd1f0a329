import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { ENDLESS_AGE } from '../../../values/segments.js'
import * as at from './constants.js'
import { ATTRIBUTES } from './law.js'

/** `kitIntegrate` is `CarryIntegrals.integrate`. The sums and the last values are the velocity's, and then the orbit's. */
const functions = /* glsl */ `
struct KitCarried {
  highp float reach;
  highp float push;
  highp float pace;
  highp vec4 sums;
  highp vec4 last;
};

vec2 kitCarryCurve(int row, int curve, vec2 shares) {
  vec4 values = texelFetch(kitCarryTable, ivec2(1 + curve, row), 0);
  vec2 own = mix(values.xy, values.zw, kitRandom(${at.CHANNEL}u + uint(curve)));
  return own.x + (own.y - own.x) * shares;
}

KitCarried kitIntegrate(float age, float dt, float lifetime, float decay) {
  KitCarried carried = KitCarried(0., 0., 1., vec4(0), vec4(0));
  age = lifetime < 1e29 ? max(age, 0.) : ${ENDLESS_AGE}.;
  lifetime = lifetime < 1e29 ? max(lifetime, 1e-9) : 1.;
  float kept = 1.;
  float gained = 0.;
  for (int row = 0; row < textureSize(kitCarryTable, 0).y; row++) {
    vec2 ends = texelFetch(kitCarryTable, ivec2(0, row), 0).xy * lifetime - age;
    if (ends.y <= 0.) continue;
    vec2 times = vec2(max(ends.x, 0.), min(ends.y, dt));
    float span = max(0., times.y - times.x);
    vec2 shares = (times - ends.x) / max(ends.y - ends.x, 1e-12);
    vec2 pace = kitCarryCurve(row, ${at.PACE}, shares);
    mat4x2 curves = mat4x2(
      ${[at.VELOCITY, at.VELOCITY + 1, at.VELOCITY + 2, at.ORBIT].map((curve) => `kitCarryCurve(row, ${curve}, shares)`)});
    carried.sums += span / 6. * (pace + pace.x + pace.y) * curves;
    carried.last = vec2(0, 1) * curves;
    carried.pace = pace.y;
#ifdef CLOSED_FORM
    vec3 piece = kitDragIntegral(span, decay);
    float z = decay * span;
    float third = z < .3 ? span * span * (1. / 6. - z * (1. / 24. - z * (1. / 120. - z / 720.))) : (span * span / 2. - piece.z) / z;
    float flown = pace.y * piece.y - (pace.y - pace.x) * piece.z / max(span, 1e-12);
    carried.reach += kept * flown;
    carried.push += gained * flown + pace.y * piece.z - (pace.y - pace.x) * third;
    kept *= piece.x;
    gained = gained * piece.x + piece.y;
#endif
    if (ends.y >= dt) break;
  }
  return carried;
}

vec3 kitOrbit(vec3 v, vec3 axis, float angle) {
  angle = mod(angle + PI, PI2) - PI;
  vec3 across = cross(axis, v);
  return v + sin(angle) * across + (1. - cos(angle)) * cross(axis, across);
}`

/**
 * The twin of displacement.ts. The w of `kitOrbitAxis` is `rigid`, and that of `kitOrbitCentre` is `framed`. A closed
 * form's acceleration lies along the axis, so it is not turned. A stepped field's headings are not uploaded.
 */
export function createGlsl(attributes: readonly Attribute[]): GlslLook {
  const read = (from: number, count: number): string =>
    ATTRIBUTES.slice(from, from + count)
      .map((each) => (attributes.includes(each) ? `kitValues.${each.name}` : `${each.initial ?? 0}.`))
      .join(', ')
  return {
    vertexDeclarations: functions,
    displace: /* glsl */ `
  vec3 offset = particle.position - kitPooled;
#if !defined(CLOSED_FORM) && !defined(VELOCITY)
  if (offset != vec3(0))
#endif
  {
    mat3 frame = mat3(${read(0, 9)});
    mat3 axes = kitOrbitCentre.w > 0. ? frame : mat3(1);
    vec3 centre = frame * kitOrbitCentre.xyz + vec3(${read(9, 3)});
#ifdef CLOSED_FORM
    vec4 start = kitFetch(kitMotion, 2 * kitSlot);
    vec4 launch = kitFetch(kitMotion, 2 * kitSlot + 1);
    float dt = max(0., kitClock.x - launch.w);
    KitCarried carried = kitIntegrate(particle.age - dt, dt, particle.lifetime, kitGravity.w / start.w);
    vec3 first = start.xyz - centre;
    vec3 place = first + launch.xyz * carried.reach + (kitGravity.xyz + kitForce / start.w) * carried.push;
    place += axes * carried.sums.xyz;
    vec3 heading = vec3(${read(12, 3)});
#else
    KitCarried carried = kitIntegrate(particle.age, 0., particle.lifetime, 0.);
    vec3 launch = particle.velocity;
    vec3 first = kitPooled - centre;
    vec3 place = first;
    vec3 heading = vec3(0);
#endif
    vec3 velocity = particle.velocity;
#ifdef CARRY_ORBITS
    vec3 axis = kitUnit(frame * kitOrbitAxis.xyz, vec3(0));
    float speed = mix(kitOrbitRanges.x, kitOrbitRanges.y, kitRandom(${at.SPEED_CHANNEL}u));
    float radial = mix(kitOrbitRanges.z, kitOrbitRanges.w, kitRandom(${at.RADIAL_CHANNEL}u));
    radial *= (length(frame[0]) + length(frame[1]) + length(frame[2])) / 3.;
    if (heading == vec3(0)) {
      vec3 anywhere = vec3(${[0, 1, 2].map((axis) => `kitRandom(${at.HEADING_CHANNEL + axis}u)`)}) - .5;
      bool apart = length(first) > ${at.CENTRE} + ${at.CENTRE_GROWTH} * dot(abs(centre), vec3(1));
      heading = apart ? normalize(first) : kitUnit(launch.xyz, normalize(anywhere));
    }
    place += heading * max(radial * carried.sums.w, -max(0., dot(place, heading)));
    if (radial * carried.last.w < 0. && dot(place, heading) < 1e-5) radial = 0.;
    place = kitOrbit(place, axis, speed * carried.sums.w);
    velocity = kitOrbit(velocity + radial * carried.last.w * heading, axis, speed * carried.sums.w);
    if (offset != vec3(0))
      offset = kitOrbit(offset, axis, speed * kitIntegrate(0., particle.age, particle.lifetime, 0.).sums.w);
    velocity += speed * carried.last.w * cross(axis, place + offset);
#endif
    particle.position = centre + place + offset;
    particle.velocity = carried.pace * (velocity + axes * carried.last.xyz);
  }`,
  }
}
