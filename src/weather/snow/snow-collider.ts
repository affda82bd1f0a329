import { heightfieldCollider } from '../../features/colliders/heightfield/index.js'
import type { InheritedCollider } from '../../simulation/settings.js'
import { read } from '../../values/structure.js'
import { createWarner } from '../../values/warn.js'
import type { SnowGround } from './snow-ground.js'
import type { Snowpack } from './snowpack.js'

/** A collider that turns each particle that hits it into snow. It shares the snow's heights, so it rises with them. */
export function createSnowCollider(ground: SnowGround, pack: Snowpack): InheritedCollider {
  const { size, side } = pack.grid
  const collider = { type: 'heightfield', heights: pack.heights, size, resolution: side }
  const warn = createWarner()
  return {
    feature: heightfieldCollider,
    config: read(heightfieldCollider.collider.schema, { ...collider, follow: ground, response: 'kill' }),
    onCollide({ position }) {
      const matrix = ground.matrixWorld.elements
      if (Math.abs(matrix[0] - 1) + Math.abs(matrix[5] - 1) + Math.abs(matrix[10] - 1) > 1e-4) {
        warn(
          '<SnowCover> is turned or scaled, but particles land as if it were not; use size and height instead',
        )
      }
      // Not `pack`: after a resize, this collider can run once more before it is replaced.
      ground.pack.deposit(position[0] - matrix[12], position[2] - matrix[14], ground.settings.flakeVolume)
    },
  }
}
