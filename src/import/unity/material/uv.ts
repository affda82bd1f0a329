import type { LayerConfig } from '../../layer/draft.js'
import { fixed, isRandom, mean, plus, varies, ZERO } from '../../layer/signal.js'
import { curveOf } from '../../layer/write-values.js'
import type { System } from '../system.js'
import type { Texture } from '../texture.js'
import type { TextureMap } from './surface.js'

/** In widths of the picture. */
const TOLERANCE = 0.01

/** Where a texture lies on the particle; none where it just covers it. */
export function uvOf({ draft }: System, map: TextureMap, { repeats }: Texture): LayerConfig['uv'] {
  const { scale, offset, shift = [ZERO, ZERO], turn = ZERO } = map
  const [u, v] = shift.map((each, axis) => plus(each, fixed(offset[axis])))
  const [movesU, movesV] = [u, v].map((each) => varies(each) || isRandom(each))
  const leaves = [u, v].map((each, axis) => [movesU, movesV][axis] || scale[axis] !== 1 || mean(each) !== 0)
  if (varies(turn) || isRandom(turn)) draft.approximated('shader', 'The picture keeps its mean rotation.')
  if (!leaves.includes(true) && !mean(turn)) return undefined
  if (!leaves.includes(false) && repeats[0] !== repeats[1])
    draft.approximated('material', 'A picture repeats along both axes.')
  return {
    repeat: scale,
    offset: [movesU ? 0 : mean(u), movesV ? 0 : mean(v)],
    offsetXOverLife: movesU ? curveOf(u, TOLERANCE) : undefined,
    offsetYOverLife: movesV ? curveOf(v, TOLERANCE) : undefined,
    rotation: mean(turn),
    wrap: leaves.some((each, axis) => each && repeats[axis]) ? undefined : 'clamp',
  }
}
