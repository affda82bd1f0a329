// AssemblyScript. A v128 is mostly one value of each of four particles: a quad.

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b)
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b)
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b)
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b)
}

/** a + b · c, as three's `addScaledVector`. */
export function addScaled(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(a, f32x4.mul(b, c))
}

export function splat(value: f32): v128 {
  return f32x4.splat(value)
}

export function lengthSquared(x: v128, y: v128, z: v128): v128 {
  return addScaled(addScaled(mul(x, x), y, y), z, z)
}

export function dot(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return addScaled(addScaled(mul(ax, bx), ay, by), az, bz)
}

export function mix(from: v128, to: v128, share: v128): v128 {
  return addScaled(from, sub(to, from), share)
}

// Four vectors are transposed by `lowLanes` and `highLanes` of each two, then `lowHalves` and `highHalves` of those.

export function lowLanes(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 4, 1, 5)
}

export function highLanes(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 6, 3, 7)
}

export function lowHalves(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 0, 2)
}

export function highHalves(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 1, 3)
}
