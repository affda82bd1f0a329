/** One triangle pair over the whole view. Its `position` is all zeros, so other materials and rays miss it. */
export const quadVertex = /* glsl */ `
varying vec2 vUv;

void main() {
  vUv = uv;
  gl_Position = vec4(2.0 * uv - 1.0, 0.5, 1.0);
}
`

/**
 * Rays and depths. Lengths are in slab thicknesses, from the point of the slab's base that is straight above or below the
 * camera, so they stay small however far the camera is from the origin. `uLens` is the projection matrix and
 * `uLogDepth` is log2(far + 1), or 0 where the depth buffer is not logarithmic.
 */
export const view = /* glsl */ `
uniform mat4 uLens;
uniform mat3 uTurn;
uniform float uHeight, uThickness, uLogDepth;
uniform highp sampler2D uSceneDepth;
uniform bool uOccluded;
varying vec2 vUv;

#ifdef USE_REVERSED_DEPTH_BUFFER
  const float NEAREST = 1.0, NDC_SCALE = 1.0;
#else
  const float NEAREST = 0.0, NDC_SCALE = 2.0;
#endif
const float FARTHEST = 1.0 - NEAREST;
const float NEVER = 6e4;

struct Ray { highp vec3 origin; highp vec3 direction; highp float perDepth; };

Ray rayAt(vec2 uv) {
  vec2 focal = vec2(uLens[0][0], uLens[1][1]);
  vec2 ndc = 2.0 * uv - 1.0;
  bool parallel = uLens[2][3] == 0.0;
  vec3 start = vec3(parallel ? (ndc - uLens[3].xy) / focal : vec2(0.0), 0.0);
  vec3 ahead = uTurn * vec3(parallel ? vec2(0.0) : (ndc + uLens[2].xy) / focal, -1.0);
  return Ray(uTurn * start / uThickness + vec3(0.0, uHeight, 0.0), normalize(ahead), length(ahead) / uThickness);
}

float sceneDepthAt(ivec2 pixel) {
  if (!uOccluded) return FARTHEST;
  return texelFetch(uSceneDepth, clamp(pixel, ivec2(0), textureSize(uSceneDepth, 0) - 1), 0).r;
}

float depthToDistance(Ray ray, float depth) {
  if (depth == FARTHEST) return NEVER;
  if (uLogDepth > 0.0) return (exp2(depth * uLogDepth) - 1.0) * ray.perDepth;
  float ndc = NDC_SCALE * depth - NDC_SCALE + 1.0;
  return ray.perDepth * (uLens[3][2] - ndc * uLens[3][3]) / (uLens[2][2] - ndc * uLens[2][3]);
}

float distanceToDepth(Ray ray, float distance) {
  float ahead = distance / ray.perDepth;
  if (uLogDepth > 0.0) return log2(1.0 + ahead) / uLogDepth;
  vec4 clip = uLens * vec4(0.0, 0.0, -ahead, 1.0);
  return (clip.z / clip.w + NDC_SCALE - 1.0) / NDC_SCALE;
}
`
