import { CloudLayer } from '../../src/weather/clouds/cloud-layer.ts'
import { meanMagnitude, octaves } from '../../src/weather/clouds/noise-volume.ts'
import { resolveCloudSettings } from '../../src/weather/clouds/settings.ts'

const addOctave = ({ cells, seed, smooth, billowy }) => /* glsl */ `
  value = perlin(fract(p) * ${cells}.0, ${cells}u, ${seed}u);
  sum += vec2(${smooth}, ${billowy}) * vec2(value, abs(value) - ${meanMagnitude});`

/** The noise of the baked volume, worked out afresh for each sample: src/math/perlin.ts in GLSL. */
const computedNoise = /* glsl */ `
uint hash(uint bits) {
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  return bits ^ (bits >> 16);
}

float perlin(vec3 p, uint period, uint seed) {
  float sum = 0.0;
  for (int corner = 0; corner < 8; corner++) {
    vec3 node = floor(p) + vec3(corner & 1, (corner >> 1) & 1, corner >> 2);
    uvec3 cell = uvec3(node) & (period - 1u);
    uint bits = hash(hash(hash(seed + cell.x) + cell.y) + cell.z);
    vec3 gradient = vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) - 511.5;
    vec3 t = 1.0 - abs(p - node);
    vec3 fade = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
    sum += dot(gradient, p - node) * fade.x * fade.y * fade.z;
  }
  return sum / 400.0;
}

vec2 noise(vec3 p) {
  vec2 sum = vec2(0.0);
  float value;
  ${octaves.map(addOctave).join('')}
  return sum;
}
`

/** 200 even steps of 0.05 for every pixel, with no baked noise. It too keeps to the slab and stops when opaque. */
export function createReference(config) {
  const settings = resolveCloudSettings({ ...config, steps: 200, stepSize: 0.05, resolution: 1 })
  const layer = new CloudLayer(settings, computedNoise)
  layer.uniforms.uAdaptiveSteps.value = 0
  return layer
}
