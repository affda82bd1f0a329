// The twin of what `PlacedShape` does round a sampler. A shape that uses neither part has no code for it.
import { float, mat3, mix, select, vec3 } from 'three/tsl'
import type { SpawnBatch } from '../../simulation/birth/batch.js'
import { PASS_MARGIN } from '../../simulation/birth/order.js'
import { NO_LENGTH, RANDOM_DIRECTION, RANDOM_POSITION } from '../../simulation/birth/shape-transform.js'
import { random } from '../../tsl/random.js'
import { around, type ShapePoint } from '../../tsl/shape.js'
import type { Float, Uint, Vec3 } from '../../tsl/types.js'

/** The numbers that `orderPoint` is given; none for a shape with no `order` and no `arc`. */
export function orderNumbers(batch: SpawnBatch): number[] {
  const { order, arc } = batch.params.shape
  if (!order) return arc < 1 ? [arc, 0, 0, 0, 0, 0] : []
  order.plan(batch)
  return [arc, 1, order.start, order.step, order.rate, +order.folds]
}

/** `since` is the time of the birth, in seconds after the batch's. */
export function orderPoint(
  [arc, ordered, start, step, rate, folds]: Float[],
  index: Float,
  since: Float,
): ShapePoint['order'] {
  const passes = start.add(index.mul(step)).add(since.mul(rate)).toConst()
  const folded = passes.sub(passes.mul(0.5).round().mul(2)).abs()
  const wrapped = passes.sub(passes.add(PASS_MARGIN).floor()).max(0)
  return { arc, along: select(ordered.equal(1), select(folds.equal(1), folded, wrapped), -1).toConst() }
}

export function transformNumbers({ params }: SpawnBatch): number[] {
  const { transform } = params.shape
  if (!transform) return []
  const columns = transform.rotation.filter((_, i) => i % 4 < 3)
  return [
    ...columns,
    ...transform.scale,
    +transform.outward,
    transform.randomDirection,
    transform.randomPosition,
  ]
}

/** From two channels. */
function anyDirection(key: Uint, channel: number): Vec3 {
  const up = float(1).sub(random(key, channel).mul(2)).toConst()
  return around(random(key, channel + 1))
    .mul(up.mul(up).oneMinus().sqrt())
    .add(vec3(0, up, 0))
}

export function transformPoint({ key, position, direction }: ShapePoint, numbers: Float[]): void {
  const [x, y, z, offset, scale] = [0, 3, 6, 9, 12].map((at) =>
    vec3(numbers[at], numbers[at + 1], numbers[at + 2]).toConst(),
  )
  const [outward, share, reach] = numbers.slice(15)
  position.mulAssign(scale)
  const away = outward.equal(1).and(position.length().greaterThan(NO_LENGTH))
  const stretched = select(away, position, direction.mul(scale)).toConst()
  const own = select(stretched.length().greaterThan(NO_LENGTH), stretched, direction).normalize()
  const blended = mix(own, anyDirection(key, RANDOM_DIRECTION), share).toConst()
  const scatter = anyDirection(key, RANDOM_POSITION).mul(reach.mul(random(key, RANDOM_POSITION + 2)))
  const rotation = mat3(x, y, z)
  direction.assign(rotation.mul(blended).div(blended.length().max(NO_LENGTH)))
  position.assign(rotation.mul(position).add(offset).add(scatter))
}
