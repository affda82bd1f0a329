import { march } from './march.js'
import { shape } from './shape.js'
import { view } from './view.js'

/** The scene depth that a texel of the small picture stops at: that of the pixel at its centre. */
const texelDepth = /* glsl */ `
uniform vec2 uSize, uSmallSize;

float texelDepth(ivec2 texel) {
  return sceneDepthAt(ivec2((vec2(texel) + 0.5) * uSize / uSmallSize));
}
`

/** Marches the small picture. `noise` is the GLSL that defines `noise(p)`. */
export const marchFragment = (noise: string): string => /* glsl */ `
${view}${noise}${shape}${march}${texelDepth}

void main() {
  Ray ray = rayAt(vUv);
  gl_FragColor = march(ray, depthToDistance(ray, texelDepth(ivec2(gl_FragCoord.xy))), gl_FragCoord.xy);
}
`

/**
 * Enlarges the small picture from those of the nearest 3 × 3 texels that stopped where this pixel does, weighting
 * odd and even ones equally so that the jitter cancels. A pixel with no such texel, on a thin object, marches
 * for itself.
 *
 * On the outline of an object with next to no cloud before it, a pixel takes the cloud behind the object and lets the
 * depth test cut the object out, sample by sample. That keeps the canvas's antialiasing, with no fringe of sky.
 */
export const blendFragment = (noise: string): string => /* glsl */ `
${view}${noise}${shape}${march}${texelDepth}
uniform sampler2D uSmall;
uniform vec3 uSunColor, uSkyColor;

vec4 enlarge(Ray ray, vec2 range, float stop) {
  vec2 place = vUv * uSmallSize;
  vec2 f = fract(place);
  vec2 spline[3] = vec2[3](0.5 - 0.5 * f, vec2(0.5), 0.5 * f);
  float tolerance = 0.02 + 0.03 * stop;
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (int y = 0; y < 3; y++) {
    for (int x = 0; x < 3; x++) {
      ivec2 texel = clamp(ivec2(place) + ivec2(x, y) - 1, ivec2(0), ivec2(uSmallSize) - 1);
      float weight = spline[x].x * spline[y].y;
      if (uOccluded) {
        float other = clamp(depthToDistance(ray, texelDepth(texel)), range.x, range.y);
        weight *= step(abs(other - stop), tolerance);
      }
      sum += weight * texelFetch(uSmall, texel, 0);
      total += weight;
    }
  }
  return total > 0.02 ? sum / total : vec4(-1.0);
}

void main() {
  Ray ray = rayAt(vUv);
  vec2 range = span(ray);
  if (range.y <= range.x) discard;

  float stop = range.y;
  gl_FragDepth = NEAREST;
  if (uOccluded) {
    ivec2 pixel = ivec2(vUv * uSize);
    float own = sceneDepthAt(pixel);
    vec4 around = vec4(
      sceneDepthAt(pixel + ivec2(1, 0)), sceneDepthAt(pixel - ivec2(1, 0)),
      sceneDepthAt(pixel + ivec2(0, 1)), sceneDepthAt(pixel - ivec2(0, 1)));
    float low = min(own, min(min(around.x, around.y), min(around.z, around.w)));
    float high = max(own, max(max(around.x, around.y), max(around.z, around.w)));
    float near = depthToDistance(ray, NEAREST == 0.0 ? low : high);
    float far = depthToDistance(ray, NEAREST == 0.0 ? high : low);
    bool edge = far > 1.1 * near && near < range.y;
    bool outline = edge && march(ray, edge ? near : 0.0, gl_FragCoord.xy).a < 0.1;
    if (outline) gl_FragDepth = mix(low, high, 0.5);
    stop = min(stop, outline ? far : depthToDistance(ray, own));
    if (stop <= range.x) discard;
  }

  vec4 cloud = enlarge(ray, range, stop);
  vec4 alone = march(ray, cloud.a < 0.0 ? stop : 0.0, gl_FragCoord.xy);
  if (cloud.a < 0.0) cloud = alone;
  if (cloud.a < 0.002) discard;

  gl_FragColor = vec4((cloud.x * uSunColor + cloud.y * uSkyColor) / cloud.a, min(cloud.a, 1.0));
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`

/** Writes the depth at which the cloud turns opaque, which hides the transparent things drawn later. */
export const opaqueDepthFragment = /* glsl */ `
${view}
uniform sampler2D uSmall;

void main() {
  float opaqueAt = texture(uSmall, vUv).z;
  if (opaqueAt > 0.5 * NEVER) discard;
  gl_FragDepth = clamp(distanceToDepth(rayAt(vUv), opaqueAt), 0.0, 1.0);
  gl_FragColor = vec4(0.0);
}
`
