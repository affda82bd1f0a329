import { Matrix4 } from 'three'
import type { KindConfig } from '../../../config/schema.js'
import { COLOR, random } from '../../../math/random.js'
import { identity } from '../../../simulation/birth/batch.js'
import type { PlacedShape } from '../../../simulation/birth/placed-shape.js'
import { ShapePoint } from '../../../simulation/birth/shape.js'
import type { Displacement, DrawnParticle } from '../../../simulation/displacement.js'
import type { Birth, Formation, Module, ModuleContext } from '../../../simulation/module.js'
import { MEMBER } from '../../../simulation/pool/attributes.js'
import { same } from '../../../values/same.js'
import { COLOR_OFFSET, OFFSET, timing, TURN, type Morph } from './schema.js'

const point = /* @__PURE__ */ new ShapePoint()
const inSpace = /* @__PURE__ */ new Matrix4()
const offset = /* @__PURE__ */ new Float64Array(6)
const COLUMNS = [...OFFSET, ...COLOR_OFFSET]

let revisions = 0

/**
 * The shader moves each particle by a share of its offset, so a change of `progress` is a change of a uniform. Forces
 * and colliders must see where it is drawn, though. So a field that has them, and so visits each particle at each
 * step in any case, takes that share into the pool's places and homes, and leaves the shader only what is left.
 */
export class MorphModule implements Module, Displacement, Formation {
  readonly displacement = this
  readonly formation = this
  revision = 0
  moves = 0
  /** The `timing` that is asked for, and then the one that the pool's places have. */
  readonly timings = [0.5, 0.5, 0, 0]
  private to?: KindConfig
  private target!: PlacedShape
  private tints?: boolean | number
  private ready = false
  /** Whether no particle has been placed since the start. */
  private fresh = true
  /** The target's frame, where that is not the one in which the particles are born. */
  private readonly frame = identity()
  /** The least and the greatest offset on each axis. */
  private readonly reach = new Float64Array(6)

  constructor(private readonly context: ModuleContext) {
    context.pool.use([...COLUMNS, MEMBER])
  }

  configure(morph: Morph): this {
    ;[this.timings[0], this.timings[1]] = timing(morph)
    if (same(morph.to, this.to)) return this
    this.target = this.context.createShape((this.to = morph.to), this.target)
    this.revision = ++revisions
    return this
  }

  refresh(): boolean {
    const { own, space } = this.context
    const { sampler } = this.target
    let moved = !!sampler.refresh?.(own)
    const ready = sampler.ready !== false
    if (sampler.tints !== this.tints || ready !== this.ready) this.revision = ++revisions
    this.tints = sampler.tints
    this.ready = ready
    const { elements } = inSpace.multiplyMatrices(space.fromWorld, sampler.matrixWorld ?? own.matrixWorld)
    const used = !!(sampler.matrixWorld ?? own.params.sampler.matrixWorld)
    for (let i = 0; i < 15; i++) {
      // In a local space the two matrices cancel, but for their rounding.
      if (!(Math.abs(elements[i] - this.frame[i]) > 1e-9)) continue
      this.frame[i] = elements[i]
      moved ||= used
    }
    if (moved) this.moves++
    return moved
  }

  born(birth: Birth): void {
    const { slot, point: home } = birth
    // So that their very first step finds them where they are drawn.
    if (this.fresh && !this.context.physics.steady) this.timings.copyWithin(2, 0, 2)
    this.place(birth)
    if (birth.batch.member < 0) return
    const { x, y, z, homeX, homeY, homeZ } = this.context.pool.columns
    x[slot] = homeX![slot] = home.x
    y[slot] = homeY![slot] = home.y
    z[slot] = homeZ![slot] = home.z
  }

  place({ slot, batch, point: home, matrix }: Birth): void {
    const { target, reach, timings } = this
    const { pool } = this.context
    const key = pool.columns.key[slot]
    this.fresh = false
    offset.fill(0)
    if (batch.member >= 0 && this.ready) {
      const { palette, drawn, sampler } = batch.params
      point.key = key
      point.time = home.time
      target.order?.plan(batch)
      const frame = (target.sampler.matrixWorld ?? sampler.matrixWorld) ? this.frame : matrix
      target.draw(point, batch, pool.columns.member![slot] - batch.member, frame)
      const color = 3 * (drawn[COLOR] | 0)
      offset[0] = point.x - home.x
      offset[1] = point.y - home.y
      offset[2] = point.z - home.z
      offset[3] = palette[color] * batch.tint[0] * (point.r - home.r)
      offset[4] = palette[color + 1] * batch.tint[1] * (point.g - home.g)
      offset[5] = palette[color + 2] * batch.tint[2] * (point.b - home.b)
    }
    for (let i = 0; i < 6; i++) pool.column(COLUMNS[i])!.floats[slot] = offset[i]
    for (let axis = 0; axis < 3; axis++) {
      reach[axis] = Math.min(reach[axis], offset[axis])
      reach[3 + axis] = Math.max(reach[3 + axis], offset[axis])
    }
    const taken = Math.max(0, Math.min(1, timings[2] - timings[3] * random(key, TURN)))
    home.x += taken * offset[0]
    home.y += taken * offset[1]
    home.z += taken * offset[2]
  }

  afterMove(): void {
    const { timings, context } = this
    const { pool } = context
    const { key, x, y, z, homeX, homeY, homeZ } = pool.columns
    if (this.settled || context.physics.steady || !homeX || !homeY || !homeZ) return
    const { 0: lead, 1: lag, 2: leadBefore, 3: lagBefore } = timings
    const dx = pool.column(OFFSET[0])!.floats
    const dy = pool.column(OFFSET[1])!.floats
    const dz = pool.column(OFFSET[2])!.floats
    const staggered = lag > 0 || lagBefore > 0
    const { slots, span } = pool
    for (let index = 0, slot = pool.tail; index < span; index++, slot = slot + 1 === slots ? 0 : slot + 1) {
      const turn = staggered ? random(key[slot], TURN) : 0
      const now = lead - lag * turn
      const before = leadBefore - lagBefore * turn
      const share = (now < 0 ? 0 : now > 1 ? 1 : now) - (before < 0 ? 0 : before > 1 ? 1 : before)
      if (share === 0) continue
      x[slot] += share * dx[slot]
      y[slot] += share * dy[slot]
      z[slot] += share * dz[slot]
      homeX[slot] += share * dx[slot]
      homeY[slot] += share * dy[slot]
      homeZ[slot] += share * dz[slot]
    }
    timings.copyWithin(2, 0, 2)
  }

  apply({ slot, state, key }: DrawnParticle): void {
    if (this.settled) return
    const { timings } = this
    const turn = random(key, TURN)
    const share =
      Math.max(0, Math.min(1, timings[0] - timings[1] * turn)) -
      Math.max(0, Math.min(1, timings[2] - timings[3] * turn))
    for (let axis = 0; axis < 3; axis++)
      state[axis] += share * this.context.pool.column(OFFSET[axis])!.floats[slot]
  }

  bound(extent: Float64Array): void {
    if (this.settled) return
    const { timings, reach } = this
    // The first to set off has come furthest, and the last least far.
    const most = Math.max(0, Math.min(1, timings[0]) - Math.max(0, Math.min(1, timings[2] - timings[3])))
    const least = Math.min(0, Math.max(0, Math.min(1, timings[0] - timings[1])) - Math.min(1, timings[2]))
    for (let axis = 0; axis < 3; axis++) {
      extent[axis] += Math.min(most * reach[axis], least * reach[3 + axis])
      extent[3 + axis] += Math.max(most * reach[3 + axis], least * reach[axis])
    }
  }

  reset(): void {
    this.reach.fill(0)
    // Or a replay would round its places otherwise than the first play did.
    this.timings.fill(0, 2)
    this.fresh = true
  }

  save(): () => void {
    const taken = this.timings.slice(2)
    const reach = this.reach.slice()
    const { fresh } = this
    return () => {
      this.fresh = fresh
      this.timings.splice(2, 2, ...taken)
      this.reach.set(reach)
    }
  }

  dispose(): void {
    const { pool, own } = this.context
    // After a change of space, the next one goes on using them.
    if (!(own.field.config as { morph?: Morph }).morph) pool.drop(COLUMNS)
  }

  private get settled(): boolean {
    const { timings } = this
    return timings[0] === timings[2] && timings[1] === timings[3]
  }
}
