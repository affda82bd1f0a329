/**
 * The exact solution of dv/dt = a − decay · v over `dt`, for constant a:
 * x += v · reach + a · push, v = v · keep + a · reach. Without drag these are dt, dt²/2 and 1.
 */
export class DragIntegral {
  dt = 0.5
  /** Drag over mass, in s⁻¹. */
  decay = 0.5
  keep = 0.5
  reach = 0.5
  push = 0.5

  solve(): void {
    const { dt, decay } = this
    const z = decay * dt
    // The series takes over where the exact form would subtract two nearly equal numbers.
    const small = z < 1e-3
    this.reach = small ? dt * (1 - z / 2 + (z * z) / 6) : -Math.expm1(-z) / decay
    this.push = small ? dt * dt * (0.5 - z / 6 + (z * z) / 24) : (dt - this.reach) / decay
    this.keep = 1 - decay * this.reach
  }
}

/**
 * For z = decay · dt, near enough: how far through a step lies the push that counts most at its end, from ½ to 1. Then
 * reach = dt / (1 + z · lag), and push = reach · dt · lag.
 */
export const lag = (z: number): number => (3 + z) / (6 + z)
