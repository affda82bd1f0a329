import type { Birth, Module, ModuleContext } from '../../../simulation/module.js'
import { MEMBER, type Attribute } from '../../../simulation/pool/attributes.js'
import { isMember, NOBODY, sourceIndex } from '../../../simulation/pool/owner.js'
import { FieldPath } from '../strip/field-path.js'

/** Which strip a particle is of. It is odd for a standing population's, and negative for a sub-emitter's. */
export const STRIP: Attribute = { name: 'strip', integer: true }
/** The emitter's x at the birth, and the distance along the strip from its very first particle. */
export const LAID: Attribute = { name: 'stripLaid', width: 4 }
/** For a ribbon that is left in the world: the matrix of the field, or of the play, at the birth. */
export const FRAME: Attribute = { name: 'stripFrame', width: 16 }

// What is known of each owner's latest birth: x, y, z, vx, vy, vz, and these.
const TIME = 6
const DISTANCE = 7
const NUMBER = 8
const STROKE = 9
const LATEST = 10

/**
 * Gives each particle its strip at birth. Owners come and go and their numbers are reused, so a strip has a number of
 * its own: an owner that has no other particle starts a new one, and so does a break in its births.
 */
export class RibbonStrips implements Module {
  readonly fieldPath: FieldPath
  private latest = new Float64Array(2 * LATEST)
  private strips = 0

  constructor(private readonly context: ModuleContext) {
    const { pool } = context
    this.fieldPath = new FieldPath(context)
    pool.use([STRIP, LAID, MEMBER])
    const met = new Set<number>()
    pool.forEach((slot) => {
      const owner = pool.owner[slot]
      this.join(slot, owner, owner === NOBODY || !met.has(owner))
      this.layAlong(slot, context.pose)
      met.add(owner)
    })
  }

  configure(inWorld: boolean): this {
    const { pool } = this.context
    if (inWorld === !!pool.column(FRAME)) return this
    if (inWorld) pool.use([FRAME])
    else pool.drop([FRAME])
    const frames = pool.column(FRAME)?.floats
    if (frames) pool.forEach((slot) => this.fieldPath.spaceOf(slot).toWorld.toArray(frames, 16 * slot))
    this.fieldPath.reset()
    return this
  }

  born({ slot, batch, matrix }: Birth): void {
    const { pool } = this.context
    const frames = pool.column(FRAME)?.floats
    if (frames) {
      this.fieldPath.time = pool.epoch + pool.columns.birth[slot]
      this.fieldPath.locate(this.fieldPath.spaceOf(slot)).toArray(frames, 16 * slot)
    }
    this.layAlong(slot, matrix)
    if (batch.parent < 0) return this.join(slot, batch.owner, pool.countOf(batch.owner) <= 1)
    pool.column(STRIP)!.words[slot] = (batch.parent << 1) | (1 << 31)
    pool.column(LAID)!.floats[4 * slot + 3] = 0
  }

  afterStep(): void {
    if (this.context.pool.column(FRAME)) this.fieldPath.afterStep()
  }

  reset(): void {
    this.strips = 0
    this.fieldPath.reset()
  }

  save(): () => void {
    const { strips } = this
    const latest = this.latest.slice()
    return () => {
      Object.assign(this, { strips, latest: latest.slice() })
      this.fieldPath.reset()
    }
  }

  dispose(): void {
    this.context.pool.drop([STRIP, LAID, FRAME])
  }

  private layAlong(slot: number, matrix: Float64Array): void {
    const { floats } = this.context.pool.column(LAID)!
    for (let axis = 0; axis < 3; axis++) floats[4 * slot + axis] = matrix[axis]
  }

  private join(slot: number, owner: number, first: boolean): void {
    const { pool } = this.context
    const { x, y, z, vx, vy, vz, moment } = pool.columns
    const at = owner === NOBODY ? 0 : LATEST * (owner + 1)
    if (at >= this.latest.length) {
      const grown = new Float64Array(2 * at)
      grown.set(this.latest)
      this.latest = grown
    }
    const { latest } = this
    const member = isMember(owner)
    const stroke = member ? 0 : (this.context.sources[sourceIndex(owner)]?.stroke ?? 0)
    const starts = first || stroke !== latest[at + STROKE]
    latest[at + STROKE] = stroke
    if (starts) latest[at + NUMBER] = ((this.strips++ << 1) & 0x7fffffff) | (member ? 1 : 0)
    // The gap is to where the one before has flown by now. A population's members are born in no order.
    const flown = pool.epoch + moment[slot] - latest[at + TIME]
    const dx = x[slot] - latest[at] - flown * latest[at + 3]
    const dy = y[slot] - latest[at + 1] - flown * latest[at + 4]
    const dz = z[slot] - latest[at + 2] - flown * latest[at + 5]
    const gap = Math.sqrt(dx * dx + dy * dy + dz * dz)
    latest[at + DISTANCE] = starts || member ? 0 : latest[at + DISTANCE] + (flown < 0 ? -gap : gap)
    latest[at] = x[slot]
    latest[at + 1] = y[slot]
    latest[at + 2] = z[slot]
    latest[at + 3] = vx[slot]
    latest[at + 4] = vy[slot]
    latest[at + 5] = vz[slot]
    latest[at + TIME] = pool.epoch + moment[slot]
    pool.column(STRIP)!.words[slot] = latest[at + NUMBER]
    pool.column(LAID)!.floats[4 * slot + 3] = latest[at + DISTANCE]
  }
}
