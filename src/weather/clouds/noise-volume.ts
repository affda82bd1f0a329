import { Data3DTexture, DataUtils, HalfFloatType, LinearFilter, RGFormat, RepeatWrapping } from 'three'
import { perlin } from '../../math/perlin.js'

const side = 64

/** Each octave's cells across the volume, and its weight in the smooth and the billowy channel. */
export const octaves = [
  { cells: 4, seed: 4000, smooth: 0.88, billowy: 1.1 },
  { cells: 8, seed: 8000, smooth: 0.66, billowy: 0.6 },
  { cells: 16, seed: 16000, smooth: 0.27, billowy: 0.3 },
] as const

/** The mean of |Perlin noise|, taken off to centre the billows on 0. */
export const meanMagnitude = 0.2

let baked: Uint16Array | undefined

function bake(): Uint16Array {
  const texels = new Uint16Array(2 * side ** 3)
  for (let i = 0; i < side ** 3; i++) {
    const x = ((i % side) + 0.5) / side
    const y = ((Math.floor(i / side) % side) + 0.5) / side
    const z = (Math.floor(i / side ** 2) + 0.5) / side
    let sum = 0
    let folded = 0
    for (const { cells, seed, smooth, billowy } of octaves) {
      const value = perlin(x * cells, y * cells, z * cells, cells, seed)
      sum += smooth * value
      folded += billowy * (Math.abs(value) - meanMagnitude)
    }
    texels[2 * i] = DataUtils.toHalfFloat(sum)
    texels[2 * i + 1] = DataUtils.toHalfFloat(folded)
  }
  return texels
}

/** A tiling volume of Perlin noise, baked on first use. Half floats, since 8 bits would terrace the clouds. */
export function createNoiseTexture(): Data3DTexture {
  const texture = new Data3DTexture((baked ??= bake()), side, side, side)
  texture.format = RGFormat
  texture.type = HalfFloatType
  texture.minFilter = texture.magFilter = LinearFilter
  texture.wrapS = texture.wrapT = texture.wrapR = RepeatWrapping
  texture.needsUpdate = true
  return texture
}
