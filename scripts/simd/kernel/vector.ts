/** Of x, y and z. The fourth lane holds other things, and every result's fourth lane is ignored. */
export function dot(a: v128, b: v128): f32 {
  const product = f32x4.mul(a, b)
  return f32x4.extract_lane(product, 0) + f32x4.extract_lane(product, 1) + f32x4.extract_lane(product, 2)
}

/** a + b · scale */
export function plus(a: v128, b: v128, scale: f32): v128 {
  return f32x4.add(a, f32x4.mul(b, f32x4.splat(scale)))
}

export function mix(a: v128, b: v128, share: f32): v128 {
  return plus(a, f32x4.sub(b, a), share)
}
