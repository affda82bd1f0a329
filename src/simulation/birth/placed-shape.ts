import type { KindConfig } from '../../config/schema.js'
import { same } from '../../values/same.js'
import { arcOf, Order, type BatchNumbers } from './order.js'
import type { ShapeConfig } from './shape-entries.js'
import { ShapeTransform } from './shape-transform.js'
import { ShapePoint, type Sampler } from './shape.js'

/** No sampler reads these, so animating them builds none. */
const OUTSIDE_SAMPLER = {
  position: 0,
  rotation: 0,
  scale: 0,
  randomDirection: 0,
  randomPosition: 0,
  sweepRate: 0,
}

export const sharesSampler = (a: KindConfig, b: KindConfig): boolean =>
  a === b || same({ ...a, ...OUTSIDE_SAMPLER }, { ...b, ...OUTSIDE_SAMPLER })

const origin = /* @__PURE__ */ new ShapePoint()

function movePoint(point: ShapePoint, m: Float64Array): void {
  const { x, y, z } = point
  point.x = m[0] * x + m[4] * y + m[8] * z + m[12]
  point.y = m[1] * x + m[5] * y + m[9] * z + m[13]
  point.z = m[2] * x + m[6] * y + m[10] * z + m[14]
}

/** A sampler, with the options that shapes have in common. */
export class PlacedShape {
  readonly arc: number
  readonly order?: Order
  readonly transform?: ShapeTransform
  /** Whether a member's place depends on its number in the standing population. */
  readonly numbered: boolean
  /** Whether the members of a standing population keep their places in it as it changes, with no spring. */
  readonly formation: boolean

  constructor(
    readonly config: KindConfig & ShapeConfig,
    readonly sampler: Sampler,
  ) {
    const { order = 'random' } = config
    this.arc = arcOf(config)
    if (order !== 'random') this.order = new Order(config, sampler.closed ?? this.arc === 1)
    this.transform = ShapeTransform.of(config)
    this.numbered = order === 'even' || sampler.size !== undefined
    this.formation = order === 'even' || !!sampler.followers
  }

  /**
   * Draws birth `i` of a batch that `order` is planned for, from the point's `key` and `time`. `matrix` takes its
   * place to the config's space; its direction stays in the emitter's frame.
   */
  draw(point: ShapePoint, batch: BatchNumbers, i: number, matrix: Float64Array): void {
    const { sampler, order, transform } = this
    const { member, population } = batch
    const points = member < 0 ? 0 : (sampler.size ?? 0)
    point.index = points ? Math.floor(((member + i) * points) / population) % points : -1
    point.along = -1
    point.arc = this.arc
    point.x = point.y = point.z = point.dx = point.dz = 0
    point.dy = point.r = point.g = point.b = 1
    order?.place(point, batch, i)
    sampler.sample(point)
    transform?.apply(point)
    movePoint(point, matrix)
    if (!sampler.pin) return
    origin.x = origin.y = origin.z = 0
    transform?.apply(origin)
    movePoint(origin, matrix)
    sampler.pin(point, origin, member >= 0)
  }
}
