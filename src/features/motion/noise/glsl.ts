import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import { GAIN, OCTAVE_SHIFT, PERIOD, STRIDES } from './field.js'
import { OWN_POINT } from './schema.js'

/** The twin of field.ts. `kitNoise` is 1 / `scale`, `speed`, `octaves` and the pattern's time. */
export const glsl: GlslLook = {
  vertexDeclarations: /* glsl */ `
vec3 kitNoiseField(vec3 point, float time, uint seed) {
  vec3 sum = vec3(0);
  for (int octave = 0; octave < int(kitNoise.z); octave++) {
    float frequency = float(1 << octave);
    vec3 at = point * frequency + ${OCTAVE_SHIFT} * float(octave);
    vec3 toward = smoothstep(0., 1., fract(at));
    for (int corner = 0; corner < 8; corner++) {
      ivec3 side = ivec3(corner, corner >> 1, corner >> 2) & 1;
      uvec3 cell = uvec3(ivec3(floor(at)) + side) * uvec3(${STRIDES.map((stride) => `${stride}u`)});
      uint bits = cell.x + cell.y + cell.z + seed + uint(octave);
      bits = (bits ^ bits >> 16) * 0x7feb352du;
      bits = (bits ^ bits >> 15) * 0x846ca68bu;
      bits ^= bits >> 16;
      vec3 weight = mix(1. - toward, toward, vec3(side));
      float turns = time * frequency * float((bits >> 29) + 6u) / ${PERIOD}.;
      vec3 phase = fract(turns + vec3(uvec3(bits, bits >> 9, bits >> 18) & 511u) / 512.);
      sum += weight.x * weight.y * weight.z / frequency * (2. * smoothstep(0., 1., abs(2. * phase - 1.)) - 1.);
    }
  }
  return sum * ${GAIN} / (2. - 2. / exp2(kitNoise.z));
}`,
  displace: /* glsl */ `
  vec3 size = kitNoiseSize;
#ifdef NOISE_OVER_LIFE
  if (particle.lifetime < 1e29) size *= kitNoiseOverLife(particle.life).x;
#endif
#ifdef NOISE_INDEPENDENT
  particle.position += size * kitNoiseField(vec3(${OWN_POINT}), kitNoise.y * particle.age, kitKey);
#else
  particle.position += size * kitNoiseField(particle.position * kitNoise.x, kitNoise.w, 0u);
#endif`,
}
