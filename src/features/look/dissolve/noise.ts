import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, RepeatWrapping } from 'three'
import { perlin } from '../../../math/perlin.js'
import { createShares, type Share } from '../../../render/look/share.js'

const SIDE = 256
/** Cells across the picture, and the weight, of each octave. */
const OCTAVES = [
  [3, 1],
  [7, 0.5],
  [17, 0.22],
  [41, 0.08],
]

const share = /* @__PURE__ */ createShares<null, DataTexture>()
let levels: Uint8Array | undefined

/** Noise that tiles, with each level as common as any other: a threshold is then the share that lies below it. */
function paint(): Uint8Array {
  const heights = new Float32Array(SIDE * SIDE)
  for (const [cells, weight] of OCTAVES)
    for (let i = 0; i < heights.length; i++)
      heights[i] +=
        weight * perlin(((i % SIDE) * cells) / SIDE, (Math.floor(i / SIDE) * cells) / SIDE, 0.4, cells, cells)
  const ranked = new Uint32Array(heights.length).map((_, i) => i).sort((a, b) => heights[a] - heights[b])
  const bytes = new Uint8Array(heights.length)
  ranked.forEach((texel, rank) => (bytes[texel] = (256 * rank) / bytes.length))
  return bytes
}

export const claimNoise = (): Share<DataTexture> =>
  share(null, () =>
    Object.assign(new DataTexture((levels ??= paint()), SIDE, SIDE, RedFormat), {
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      magFilter: LinearFilter,
      minFilter: LinearMipmapLinearFilter,
      generateMipmaps: true,
      needsUpdate: true,
    }),
  )
