import { LOOK } from '../../../math/random.js'
import { dragIntegralChunk } from '../../../simulation/motion/drag-integral/glsl.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { locate, texelsPerSlot } from '../../particles/draw-data.js'
import { PLACE, VELOCITY } from '../stream-attributes.js'

/**
 * `kitReadParticle` gives this instance's present state, from the `RECORD` and `MOTION` of
 * `simulation/pool/attributes.ts`. `kitClock` is the time since the epoch, the ring's tail and its slots. `kitGravity`
 * is a closed form's acceleration and its drag.
 *
 * `kitReadInstance` sets `kitSlot`, the position and the velocity, and may set seconds to add to the age.
 *
 * Adreno's compilers give the members of a struct medium precision unless each says otherwise.
 *
 * `kitPooled` is its position before any displacement.
 *
 * `kitSpin` is the angle at birth and the spin.
 * The spin is split at the epoch, so that an old particle's angle moves in steps as fine as a young one's.
 */
export const particleChunk = /* glsl */ `
struct Particle {
  highp vec3 position;
  highp vec3 velocity;
  highp vec4 color;
  highp float size;
  highp float angle;
  highp float age;
  highp float lifetime;
  highp float life;
  highp float random;
  highp vec4 data;
};
uniform highp usampler2D kitRecord;
uniform highp sampler2D kitMotion;
uniform vec3 kitClock;
int kitSlot;
vec3 kitPooled;
vec2 kitSpin;

#ifdef CLOSED_FORM
uniform vec4 kitGravity;
uniform vec3 kitForce;
${dragIntegralChunk}
#elif defined(OWN_INSTANCES)
void kitReadInstance(inout Particle p);
#elif !defined(SORTED)
attribute vec4 ${PLACE};
#define streamPlace ${PLACE}
#ifdef VELOCITY
attribute vec3 ${VELOCITY};
#define streamVelocity ${VELOCITY}
#endif
#endif

ivec2 kitTexel(int index, int width) {
  return ivec2(index % width, index / width);
}
#define kitFetch(data, index) texelFetch(data, kitTexel(index, textureSize(data, 0).x), 0)

Particle kitReadParticle() {
  Particle p;
  p.velocity = vec3(0);
  p.age = 0.;
  p.data = vec4(0);
#ifdef CLOSED_FORM
  kitSlot = (int(kitClock.y) + gl_InstanceID) % int(kitClock.z);
  ivec2 item = kitTexel(2 * kitSlot, textureSize(kitMotion, 0).x);
  vec4 place = texelFetch(kitMotion, item, 0);
  vec4 launch = texelFetch(kitMotion, item + ivec2(1, 0), 0);
  vec3 acceleration = kitGravity.xyz + kitForce / place.w;
  vec3 integral = kitDragIntegral(kitClock.x - launch.w, kitGravity.w / place.w);
  p.position = place.xyz + launch.xyz * integral.y + acceleration * integral.z;
  p.velocity = launch.xyz * integral.x + acceleration * integral.y;
#elif defined(OWN_INSTANCES)
  kitReadInstance(p);
#else
#if defined(SORTED) && defined(VELOCITY)
  vec4 streamPlace = kitFetch(kitMotion, 2 * gl_InstanceID);
  p.velocity = kitFetch(kitMotion, 2 * gl_InstanceID + 1).xyz;
#elif defined(SORTED)
  vec4 streamPlace = kitFetch(kitMotion, gl_InstanceID);
#elif defined(VELOCITY)
  p.velocity = streamVelocity;
#endif
  p.position = streamPlace.xyz;
  kitSlot = int(streamPlace.w);
#endif
  ivec2 texel = kitTexel(2 * kitSlot, textureSize(kitRecord, 0).x);
  uvec4 birth = texelFetch(kitRecord, texel, 0);
  uvec4 style = texelFetch(kitRecord, texel + ivec2(1, 0), 0);
  float born = uintBitsToFloat(birth.x);
  float spin = unpackHalf2x16(birth.w).y;
  kitKey = style.z;
  p.age += kitClock.x - born;
  p.lifetime = birth.y == 0x7f800000u ? 1e30 : uintBitsToFloat(birth.y);
  p.life = saturate(p.age / p.lifetime);
  p.size = uintBitsToFloat(birth.z);
  kitSpin = vec2(float(birth.w & 65535u) / 65536. * PI2, spin);
  p.angle = mod(kitSpin.x + mod(spin * -born, PI2) + spin * kitClock.x, PI2);
  p.color = vec4(unpackHalf2x16(style.x), unpackHalf2x16(style.y).x, float(style.y >> 16) / 65535.);
  p.random = kitRandom(${LOOK + 3}u);
  kitPooled = p.position;
  return p;
}
`

/** `kitReadValues` fills in `kitValues`: from `kitExtra` those that are `stored`, and the rest with their `initial`. */
export function valuesChunk(values: readonly Attribute[], stored: readonly Attribute[]): string {
  if (values.length === 0) return 'void kitReadValues() {}'
  const read = (value: Attribute): string => {
    const at = locate(value, stored)
    if (!at) return (value.initial ?? 0).toExponential()
    return `kitFetch(kitExtra, ${texelsPerSlot(stored)} * kitSlot + ${at[0]}).${at[1]}`
  }
  return /* glsl */ `
uniform highp sampler2D kitExtra;
struct KitValues { ${values.map(({ name }) => `highp float ${name};`).join(' ')} } kitValues;

void kitReadValues() {
  kitValues = KitValues(${values.map(read).join(', ')});
}`
}
