/** `noise(p)` is (smooth, billowy) Perlin noise, each centred on 0, with a period of 1. */
export const bakedNoise = /* glsl */ `
uniform highp sampler3D uNoise;

vec2 noise(vec3 p) {
  return textureLod(uNoise, p, 0.0).rg;
}
`

/**
 * The cloud is where a field is above 0: `bank` says where clouds stand and domes them, `billows` heaps them up,
 * and `wisps` frays the rim, more finely within a few billows of the camera. `fieldAt` gives those three terms too,
 * but skips the later ones where they could not lift the field to 0, and then returns an estimate.
 */
export const shape = /* glsl */ `
uniform mat4 uLookup[4];
uniform float uCoverage;

const float BILLOW_REACH = 0.42, WISP_REACH = 0.12;

vec2 layer(int index, vec3 p) {
  return noise((uLookup[index] * vec4(p, 1.0)).xyz);
}

float bank(vec3 p) {
  float weather = layer(0, p).x + uCoverage;
  float under = max(0.0, 1.0 - p.y / 0.14);
  float over = max(0.0, p.y - 0.14) / 0.86;
  weather = min(weather, 0.28 + 0.18 * weather);
  return weather - under * under * (0.35 + max(weather, 0.0)) - over * (0.15 + 0.6 * over * over);
}

float billows(vec3 p) {
  return layer(1, p).y * mix(0.5, 0.9, smoothstep(0.0, 0.4, p.y));
}

float wisps(vec3 p) {
  return 0.22 * layer(2, p).y;
}

float fieldAt(vec3 p, float billowsAway, out vec3 terms) {
  terms = vec3(bank(p), 0.0, 0.0);
  if (terms.x < -BILLOW_REACH) return terms.x + 0.5 * BILLOW_REACH;
  terms.y = billows(p);
  if (terms.x + terms.y < -WISP_REACH) return terms.x + terms.y + 0.5 * WISP_REACH;
  terms.z = wisps(p);
  if (billowsAway < 3.0) terms.z += 0.085 * smoothstep(0.0, 2.0, 3.0 - billowsAway) * layer(3, p).y;
  return terms.x + terms.y + terms.z;
}

float solidity(float field, vec3 p) {
  float edge = mix(0.2, 0.06, smoothstep(0.05, 0.35, p.y));
  return clamp(field / edge, 0.0, 1.0) * clamp(min(p.y, 1.0 - p.y) * 25.0, 0.0, 1.0);
}
`
