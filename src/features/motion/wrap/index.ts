import { Matrix4, Vector3 } from 'three'
import type { Field } from '../../../simulation/field.js'
import { STRIDE } from '../../../simulation/pool/layout.js'
import { FREE } from '../../../simulation/pool/ring.js'

/** An axis narrower than this does not wrap. */
const THINNEST = 1e-6

const box = new Matrix4()
const inverse = new Matrix4()
const vector = new Vector3()

/** Puts each particle that has left the field's box shape back in on the far side, and its trail with it. */
export function wrap({ config, pool, own, space, trail }: Field): void {
  if (config.shape.type !== 'box') return
  const { size } = config.shape
  box
    .fromArray(own.pose.target)
    .scale(vector.set(Math.max(size[0], THINNEST), Math.max(size[1], THINNEST), Math.max(size[2], THINNEST)))
  if (config.wrap === 'camera')
    box.setPosition(vector.copy(space.view.position).applyMatrix4(space.fromWorld))
  const edges = box.elements
  const m = inverse.copy(box).invert().elements
  const motion = pool.motion.floats
  for (let index = 0; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (pool.owner[slot] === FREE) continue
    const at = slot * STRIDE
    for (let axis = 0; axis < 3; axis++) {
      const place =
        m[axis] * motion[at] + m[4 + axis] * motion[at + 1] + m[8 + axis] * motion[at + 2] + m[12 + axis]
      // Written so that a NaN from the camera or the scene graph moves nothing.
      if (!(Math.abs(place) > 0.5) || size[axis] < THINNEST) continue
      for (let part = 0; part < 3; part++) {
        const shift = Math.round(place) * edges[4 * axis + part]
        motion[at + part] -= shift
        if (!trail) continue
        for (let plane = 0; plane <= trail.segments; plane++)
          trail.column.floats[4 * (plane * pool.slots + slot) + part] -= shift
      }
      if (trail) trail.rewrites++
    }
  }
}
