/**
 * Sunlight reaches a sample by Beer's law, through four taps toward the sun. Light scattered once has a strong
 * forward Henyey–Greenstein lobe, the silver edge; two fainter terms that die more slowly stand for light scattered
 * many times. Creases between billows get less of both sun and sky. Returns (sun, sky).
 */
const lighting = /* glsl */ `
uniform vec3 uSun;
uniform float uExtinction, uScale;

float lobe(float cosine, float g) {
  float d = 1.0 + g * g - 2.0 * g * cosine;
  return (1.0 - g * g) / (d * sqrt(d));
}

vec2 phases(float cosine) {
  return vec2(0.15 * lobe(cosine, 0.8) + 0.3 * lobe(cosine, 0.55) + 0.7 * lobe(cosine, -0.1), lobe(cosine, 0.15));
}

float depthToSun(vec3 p) {
  vec3 q = p + uSun * 0.04 * uScale;
  float depth = 0.09 * solidity(bank(q) + billows(q) + wisps(q), q);
  q = p + uSun * 0.13 * uScale;
  depth += 0.13 * solidity(bank(q) + billows(q), q);
  q = p + uSun * 0.3 * uScale;
  depth += 0.25 * solidity(0.5 * (bank(q) + billows(q)), q);
  q = p + uSun * 0.7 * uScale;
  depth += 0.5 * solidity(0.25 * (bank(q) + 0.05), q);
  return depth * uScale * uExtinction;
}

vec2 lightAt(vec3 p, vec3 terms, vec2 phase) {
  float depth = depthToSun(p);
  float sun = 0.55 * phase.x * exp(-depth) + phase.y * (0.27 * exp(-0.3 * depth) + 0.09 * exp(-0.06 * depth));
  float sky = mix(0.6, 1.0, smoothstep(0.0, 0.7, p.y - 0.6 * min(terms.x, 0.3)));
  float open = clamp(0.8 + 1.3 * terms.y + 3.5 * terms.z * smoothstep(-0.1, 0.3, p.y), 0.25, 1.3);
  return vec2(sun, sky) * mix(vec2(1.0), vec2(open), vec2(0.8, 0.6));
}
`

/**
 * Marches a ray through the slab as far as `limit`, or until it is opaque. Returns premultiplied sunlight and
 * skylight, the distance at which it passed three quarters opaque, and alpha.
 *
 * Steps lengthen with distance, behind cloud, and when few are left. In clear air the ray leaps a whole number of
 * them, by how far the field is below 0, and goes back to walk a leap that ended in cloud. The four pixels of each
 * 2 × 2 block sample different quarters of a step, which the enlargement averages: no bands, and no grain.
 */
export const march = /* glsl */ `
${lighting}
uniform float uStep, uReach, uAdaptiveSteps;
uniform int uSteps;

const float OPAQUE_BELOW = 0.02;
const vec2 HAZE = vec2(0.16, 1.3);

vec2 span(Ray ray) {
  float rise = abs(ray.direction.y) < 1e-6 ? 1e-6 : ray.direction.y;
  vec2 planes = (vec2(0.0, 1.0) - ray.origin.y) / rise;
  return vec2(max(0.0, min(planes.x, planes.y)), min(uReach, max(planes.x, planes.y)));
}

vec4 march(Ray ray, float limit, vec2 pixel) {
  vec2 range = span(ray);
  float end = min(range.y, limit);
  vec2 phase = phases(dot(ray.direction, uSun));
  float jitter = fract(dot(mod(floor(pixel), 2.0), vec2(0.5, 0.75))) + 0.125;

  vec2 light = vec2(0.0);
  float t = range.x, clear = 1.0, alpha = 0.0, opaqueAt = NEVER, leapt = 0.0, walkTo = 0.0;
  for (int left = uSteps; left > 0 && t < end && clear > OPAQUE_BELOW; left--) {
    float stride = uStep * (1.0 + uAdaptiveSteps * (0.7 * min(t, 8.0 + 0.3 * t) + 2.0 * (1.0 - clear)));
    float dt = min(max(stride, (range.y - t) / float(left * left)), end - t);
    vec3 p = ray.origin + ray.direction * (t + jitter * dt);
    vec3 terms;
    float field = fieldAt(p, t / uScale, terms);
    if (field <= 0.0) {
      float room = min(-0.35 * field * uScale * uAdaptiveSteps, end - t - dt);
      leapt = t < walkTo ? 0.0 : dt * max(0.0, floor(room / dt) - 1.0);
      t += dt + leapt;
      continue;
    }
    if (leapt > 0.0) {
      walkTo = t;
      t -= leapt;
      leapt = 0.0;
      continue;
    }
    float taken = clear * (1.0 - exp(-solidity(field, p) * uExtinction * dt));
    float haze = t / uReach;
    float seen = taken * (1.0 - smoothstep(0.25, 1.0, haze));
    light += seen * mix(lightAt(p, terms, phase), HAZE, 0.8 * haze);
    alpha += seen;
    clear -= taken;
    t += dt;
    if (alpha > 0.75) opaqueAt = min(opaqueAt, t);
  }
  float whole = 1.0 / (1.0 - min(clear, OPAQUE_BELOW));
  return vec4(light * whole, opaqueAt, alpha * whole);
}
`
