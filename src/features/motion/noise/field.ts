import { hash } from '../../../math/random.js'

/** The pattern repeats after this much of its own time, so a shader is never given a larger number. */
export const PERIOD = 16
/** Makes the typical length of the noise 0.6, and the greatest 1.3. */
export const GAIN = 0.75
/** What a step along x, y and z adds to a cell's number. */
export const STRIDES = [0x2c1b3c6d, 0x297a2d39, 0x1b873593]
/** Each octave is moved by this, so that the lattices do not line up. */
export const OCTAVE_SHIFT = 0.37

const smooth = (t: number): number => t * t * (3 - 2 * t)

/**
 * Value noise in three parts, which changes in place: each corner of the lattice swings with its own rate and phases.
 * Its fields are the arguments of `sample`, which V8 would otherwise box.
 */
export class NoiseField {
  readonly point = new Float64Array(3)
  time = 0.5
  seed = 0
  octaves = 1
  /** Each part is within ±`GAIN`. */
  readonly value = new Float64Array(3)

  sample(): void {
    const { point, value, octaves } = this
    value.fill(0)
    for (let octave = 0; octave < octaves; octave++) {
      const frequency = 1 << octave
      const x = point[0] * frequency + OCTAVE_SHIFT * octave
      const y = point[1] * frequency + OCTAVE_SHIFT * octave
      const z = point[2] * frequency + OCTAVE_SHIFT * octave
      const farX = smooth(x - Math.floor(x))
      const farY = smooth(y - Math.floor(y))
      const farZ = smooth(z - Math.floor(z))
      const amplitude = GAIN / frequency / (2 - 2 / (1 << octaves))
      for (let corner = 0; corner < 8; corner++) {
        const cell =
          Math.imul(Math.floor(x) + (corner & 1), STRIDES[0]) +
          Math.imul(Math.floor(y) + ((corner >> 1) & 1), STRIDES[1]) +
          Math.imul(Math.floor(z) + (corner >> 2), STRIDES[2])
        const bits = hash((cell + this.seed + octave) | 0)
        const weight =
          (corner & 1 ? farX : 1 - farX) * (corner & 2 ? farY : 1 - farY) * (corner & 4 ? farZ : 1 - farZ)
        const turns = (this.time * frequency * ((bits >>> 29) + 6)) / PERIOD
        for (let axis = 0; axis < 3; axis++) {
          const phase = turns + ((bits >> (9 * axis)) & 511) / 512
          value[axis] += amplitude * weight * (2 * smooth(Math.abs(2 * (phase - Math.floor(phase)) - 1)) - 1)
        }
      }
    }
  }
}
