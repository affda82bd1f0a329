import { LOOK } from '../../../math/random.js'
import { CURVE_ROWS, CURVE_SAMPLES } from '../../look/curve-texture.js'

/**
 * `readParticle` gives this instance's present state, from the columns that `simulation/pool/layout.ts` describes.
 * `kitClock` is the time since the epoch, the ring's tail and its slots. `kitRandom` is `random` of `math/random.ts`
 * from channel `LOOK` on.
 *
 * Under a closed form it repeats `DragIntegral`, with `kitGravity` the acceleration and the drag. The series serves up to a
 * far larger decay than on the CPU, since 32 bits cancel sooner. The spin is split at the epoch so that an old
 * particle's angle moves in steps as fine as a young one's.
 */
export const particleChunk = /* glsl */ `
struct Particle {
  vec3 position;
  vec3 velocity;
  vec4 color;
  float size;
  float angle;
  float age;
  float lifetime;
  float life;
  float random;
};
uniform highp usampler2D kitRecords;
uniform vec4 kitClock;
int kitSlot;
uint kitKey;

#ifdef CLOSED_FORM
uniform highp sampler2D kitLaunches;
uniform vec4 kitGravity;
uniform vec3 kitForce;
#elif defined(SORTED)
uniform highp sampler2D kitStream;
#else
attribute vec4 streamPlace;
#ifdef VELOCITY
attribute vec3 streamVelocity;
#endif
#endif

ivec2 kitTexel(int index, int width) {
  return ivec2(index % width, index / width);
}

float kitRandom(uint channel) {
  uint bits = kitKey + (channel + ${LOOK + 1}u) * 0x9e3779b9u;
  bits = (bits ^ bits >> 16) * 0x7feb352du;
  bits = (bits ^ bits >> 15) * 0x846ca68bu;
  return float((bits ^ bits >> 16) >> 8) / 16777216.;
}

Particle readParticle() {
  Particle p;
  p.velocity = vec3(0);
#ifdef CLOSED_FORM
  kitSlot = (int(kitClock.y) + gl_InstanceID) % int(kitClock.z);
#else
#ifdef SORTED
#ifdef VELOCITY
  ivec2 item = kitTexel(2 * gl_InstanceID, textureSize(kitStream, 0).x);
  p.velocity = texelFetch(kitStream, item + ivec2(1, 0), 0).xyz;
#else
  ivec2 item = kitTexel(gl_InstanceID, textureSize(kitStream, 0).x);
#endif
  vec4 streamPlace = texelFetch(kitStream, item, 0);
#elif defined(VELOCITY)
  p.velocity = streamVelocity;
#endif
  p.position = streamPlace.xyz;
  kitSlot = int(streamPlace.w);
#endif
  ivec2 texel = kitTexel(2 * kitSlot, textureSize(kitRecords, 0).x);
  uvec4 birth = texelFetch(kitRecords, texel, 0);
  uvec4 style = texelFetch(kitRecords, texel + ivec2(1, 0), 0);
#ifdef CLOSED_FORM
  vec4 place = texelFetch(kitLaunches, texel, 0);
  vec4 launch = texelFetch(kitLaunches, texel + ivec2(1, 0), 0);
  vec3 acceleration = kitGravity.xyz + kitForce / place.w;
  float dt = kitClock.x - launch.w;
  float z = dt * kitGravity.w / place.w;
  float push = .5 - z / 6. * (1. - z / 4. * (1. - z / 5. * (1. - z / 6. * (1. - z / 7.))));
  float reach = 1. - z * push;
  if (z > .4) {
    reach = (1. - exp(-z)) / z;
    push = (1. - reach) / z;
  }
  p.position = place.xyz + dt * (launch.xyz * reach + acceleration * (dt * push));
  p.velocity = launch.xyz * exp(-z) + acceleration * (dt * reach);
#endif
  float born = uintBitsToFloat(birth.x);
  float spin = unpackHalf2x16(birth.w).y;
  kitKey = style.z;
  p.age = kitClock.x - born;
  p.lifetime = birth.y == 0x7f800000u ? 1e30 : uintBitsToFloat(birth.y);
  p.life = saturate(p.age / p.lifetime);
  p.size = uintBitsToFloat(birth.z);
  p.angle = mod(float(birth.w & 65535u) / 65536. * PI2 + mod(spin * -born, PI2) + spin * kitClock.x, PI2);
  p.color = vec4(unpackHalf2x16(style.x), unpackHalf2x16(style.y).x, float(style.y >> 16) / 65535.);
  p.random = kitRandom(3u);
  return p;
}
`

/** The rows that `look/curve-texture.ts` bakes. A life with no end takes no curve. */
export const curvesChunk = /* glsl */ `
uniform sampler2D kitCurves;

vec4 kitCurve(float row, float t) {
  return textureLod(kitCurves, vec2((t * ${CURVE_SAMPLES - 1}. + .5) / ${CURVE_SAMPLES}., (row + .5) / ${CURVE_ROWS}.), 0.);
}

void applyCurves(inout Particle p) {
  if (p.lifetime > 1e29) return;
#ifdef TINT_CURVE
  p.color *= kitCurve(0., p.life);
#endif
#ifdef SIZE_CURVE
  p.size *= kitCurve(1., p.life).x;
#endif
}
`
