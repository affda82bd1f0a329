import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import { stripDeclarations, stripEnd, stripPlacement, taperChunks } from '../strip/glsl.js'
import { BIRTH_MARGIN } from './history.js'
import { HEAD, ORIGIN, SAMPLES } from './paths.js'
import { TIMES } from './upload.js'

/**
 * A trail's points are its particle and then the samples, newest first. `kitLife` is the seconds since the particle's
 * death, or 0, and since its birth, and how far back its trail reaches.
 *
 * `kitSample` is a place in view space, with its distance along the path, and how long ago the particle was there. One
 * from outside its life gives its head or its birthplace. `kitPast` cuts the line off at its reach; `ago` is negative
 * for a point beyond that.
 *
 * The newest piece grows from nothing, so the chords at its ends span a whole interval, or they would twitch.
 *
 * With no picture, `uv` runs across the trail and then from tail to head.
 */
export const glsl: GlslLook = {
  ...taperChunks,
  vertexDeclarations: /* glsl */ `
mat4 kitStripToView;
vec4 kitHead;
vec3 kitVelocity;
vec3 kitLife;
${stripDeclarations}

#ifdef OWN_INSTANCES
void kitReadInstance(inout Particle p) {
  vec4 place = kitFetch(kitTrails, 2 * gl_InstanceID);
  vec4 pace = kitFetch(kitTrails, 2 * gl_InstanceID + 1);
  kitSlot = int(place.w);
  p.position = place.xyz;
  p.velocity = pace.xyz;
  kitLife.x = pace.w;
}
#endif

vec4 kitPathPoint(int point) {
  ivec4 samples = ivec4(kitSamples);
  int index = kitSlot < samples.w ? point * samples.w + kitSlot : kitSlot * (samples.z + ${SAMPLES}) + point;
  vec4 stored = kitFetch(kitHistory, ${TIMES} + index);
  return vec4((kitStripToView * vec4(stored.xyz, 1)).xyz, stored.w);
}

vec4 kitSample(int back, out float ago) {
  ivec4 samples = ivec4(kitSamples);
  int place = (samples.y + samples.z - clamp(back, 0, samples.z)) % samples.z;
  ago = back < 0 ? -1. : back < samples.x ? max(0., kitTrail.y - kitFetch(kitHistory, place).x) : kitLife.y;
  bool unborn = ago >= kitLife.y - ${BIRTH_MARGIN};
  bool dead = ago < kitLife.x;
  ago = dead ? kitLife.x : unborn ? kitLife.y : ago;
  return dead ? kitHead : kitPathPoint(unborn ? ${ORIGIN} : ${SAMPLES} + place);
}

vec4 kitPast(int number, out float ago) {
  vec4 place = kitSample(number - 1, ago);
  if (ago > kitLife.z - 1e-5 && number > 0) {
    float newerAgo;
    vec4 newer = kitSample(number - 2, newerAgo);
    place = mix(newer, place, saturate((kitLife.z - newerAgo) / max(ago - newerAgo, 1e-9)));
    ago = newerAgo > kitLife.z - 1e-5 ? -1. : kitLife.z;
  }
  if (number < 0) ago = -1.;
  return place;
}

vec4 kitPoint(int number) {
  float ago;
  vec3 place = kitPast(number, ago).xyz;
  return vec4(place, ago);
}

vec3 kitNearHead(float ago, vec4 first, vec4 second) {
  vec3 back = (first.xyz - kitHead.xyz) / max(first.w, 1e-9);
#ifndef STRIP_IN_WORLD
  if (ago < 0.) back = -kitVelocity;
#endif
  if (ago < first.w || second.w < 0.) return kitHead.xyz + back * ago;
  return mix(first.xyz, second.xyz, (ago - first.w) / max(second.w - first.w, 1e-9));
}

vec3 kitChord(int number) {
  vec4 first = kitPoint(max(1, number - 1));
  vec4 second = kitPoint(max(2, number + 1));
  if (number > 1 || kitLife.x > 0.) return second.xyz - (number > 1 ? first.xyz : kitHead.xyz);
  float ago = float(number) * first.w;
  return kitNearHead(ago + kitTrail.z / 2., first, second) - kitNearHead(ago - kitTrail.z / 2., first, second);
}`,
  placement: /* glsl */ `
#ifdef STRIP_IN_WORLD
  kitStripToView = viewMatrix;
  float unit = 1.;
#else
  kitStripToView = toView;
  float unit = scale;
#endif
#ifndef OWN_INSTANCES
  kitLife.x = 0.;
#endif
  kitLife.yz = vec2(particle.age, max(1e-6, min(kitTrail.x, particle.age)));
  kitVelocity = mat3(toView) * particle.velocity;
  kitHead = toView * vec4(particle.position, 1);
  vec2 ago;
  if (kitSlot >= int(kitSamples.w)) kitHead = kitPathPoint(${HEAD});
  else if (kitStrip.y > 0.) {
    vec4 newest = kitSample(0, ago.x);
    kitHead.w = newest.w + distance(newest.xyz, kitHead.xyz) / unit;
  }
${stripEnd}
  int here = int(position.y) + end;
  vec2 along = -kitStrip.y * vec2(kitPast(here, ago.x).w, kitPast(here + toward, ago.y).w);
  ago = max(ago, 0.) / kitLife.z;
  if (kitStrip.y == 0.) along = ago;
  float share = ago.x;
${stripPlacement}
#ifndef SPRITE
  vKitUv = vec2(vKitUv.y, 1. - vKitUv.x);
#endif`,
  uv: /* glsl */ `
#ifdef SPRITE
  uv.y += kitTaper();
#else
  uv.x += kitTaper();
#endif`,
  shape: 'kitDisc(vec2(2. * uv.x - 1., 0))',
}
