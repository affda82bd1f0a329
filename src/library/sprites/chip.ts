import { random } from '../../math/random.js'
import { length, ramp } from '../../sprites/fields.js'
import { sheet } from '../../sprites/sheet.js'
import type { Painting } from '../../values/sprite.js'
import { grey } from './shading.js'

/** 2 × 2 splinters of stone, each with a lit face and a dark one. */
export const chip: Painting = {
  size: 64,
  paint: sheet(2, (u, v, frame) => {
    let reach = 0
    for (let side = 0; side < 5; side++) {
      const turn = 1.257 * (side + 0.7 * random(frame, side))
      reach = Math.max(
        reach,
        (u * Math.cos(turn) + v * Math.sin(turn)) / (0.3 + 0.3 * random(frame, side + 5)),
      )
    }
    return grey(v + 0.4 * u > 0.1 ? 1 : 0.6, ramp(1.1, 0.9, reach) * ramp(0.95, 0.85, length(u, v)))
  }),
}
