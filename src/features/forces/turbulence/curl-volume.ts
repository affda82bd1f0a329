import { hash } from '../../../math/random.js'
import { perlin } from '../../../math/perlin.js'

/** Samples along each edge of the volume; a power of two, so indices wrap with a mask. */
export const CURL_SIZE = 32
/** Samples across one swirl. */
export const CURL_SAMPLES_PER_SWIRL = 8
/** Every value is a whole number of these, and under 4, so that 16 bits hold it exactly. */
export const CURL_QUANTUM = 2 ** -13

let volume: Float32Array | undefined
let packed: Int16Array | undefined

/**
 * The curl of three Perlin potentials, baked once for the page: tiling, free of divergence, with a
 * root-mean-square length of 1. Four floats a sample (x, y, z, 0); x runs fastest.
 */
export function curlVolume(): Float32Array {
  if (volume) return volume
  const cells = CURL_SIZE ** 3
  const mask = CURL_SIZE - 1
  const potentials = [1, 2, 3].map((axis) => {
    // Each is shifted, or all three would vanish together at the lattice points.
    const at = (index: number): number => (index & mask) / CURL_SAMPLES_PER_SWIRL + axis / 3
    return new Float32Array(cells).map((_, i) =>
      perlin(at(i), at(i >> 5), at(i >> 10), CURL_SIZE / CURL_SAMPLES_PER_SWIRL, hash(axis)),
    )
  })
  const slope = (component: number, axis: number, cell: number): number => {
    const field = mask << (5 * axis)
    const step = 1 << (5 * axis)
    const rest = cell & ~field
    return (
      potentials[component][rest | ((cell + step) & field)] -
      potentials[component][rest | ((cell - step) & field)]
    )
  }
  const curl = new Float32Array(4 * cells)
  let squares = 0
  for (let cell = 0; cell < cells; cell++) {
    for (let axis = 0; axis < 3; axis++) {
      const next = (axis + 1) % 3
      const last = (axis + 2) % 3
      const value = slope(last, next, cell) - slope(next, last, cell)
      curl[4 * cell + axis] = value
      squares += value * value
    }
  }
  const length = Math.sqrt(squares / cells)
  return (volume = curl.map((value) => Math.round(value / length / CURL_QUANTUM) * CURL_QUANTUM))
}

/**
 * The same in quanta, as 16-bit integers, so that it stays in a small cache. The first samples are repeated at the far
 * end of each axis, so that no index wraps.
 */
export function packedCurlVolume(): Int16Array {
  if (packed) return packed
  const floats = curlVolume()
  const edge = CURL_SIZE + 1
  packed = new Int16Array(4 * edge ** 3)
  for (let z = 0, at = 0; z < edge; z++) {
    for (let y = 0; y < edge; y++) {
      const line = 4 * CURL_SIZE * ((y % CURL_SIZE) + CURL_SIZE * (z % CURL_SIZE))
      for (let i = 0; i < 4 * edge; i++) packed[at++] = floats[line + (i % (4 * CURL_SIZE))] / CURL_QUANTUM
    }
  }
  return packed
}
