/**
 * `kitDragIntegral` gives the keep, reach and push of `DragIntegral`, with the series and the threshold of `tsl.ts`.
 * Below the threshold the exact form would subtract two nearly equal 32-bit numbers.
 */
export const dragIntegralChunk = /* glsl */ `
vec3 kitDragIntegral(float dt, float decay) {
  float z = decay * dt;
  float push = .5 - z * (1. / 6. - z * (1. / 24. - z * (1. / 120. - z * (1. / 720. - z / 5040.))));
  float reach = 1. - z * push;
  if (z > .3) {
    reach = (1. - exp(-z)) / z;
    push = (1. - reach) / z;
  }
  return vec3(exp(-z), dt * reach, dt * dt * push);
}
`
