import type { PlaySource } from '../../../simulation/plays/play-source.js'
import { BIRTH, MOMENT, RECORD, SIZE, VELOCITY, type Attribute } from '../../../simulation/pool/attributes.js'
import { NOBODY } from '../../../simulation/pool/owner.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { Ring, type Column } from '../../../simulation/pool/ring.js'
import { meanScale, PLAY } from '../../motion/play-frames/frames.js'
import { Paths } from './paths.js'

/** Past this many points, 64 MB of them, the oldest trails go early. */
const MAX_POINTS = 2 ** 22

/** How far from where its particle died a trail reaches. */
export const REACH: Attribute = { name: 'trailReach' }

/** The trails that have outlived their particles, in order of death. Each has a copy of its particle's columns, whose `moment` is the death. */
export class EndedTrails extends Ring {
  readonly paths: Paths
  private epoch: number
  /** Each of the pool's columns and its copy here, as of the pool's `memory`. */
  private pairs: [Column, Column][] = []
  private pairedFor?: unknown

  constructor(
    private readonly pool: Pool,
    points: number,
  ) {
    super()
    this.use([...RECORD, ...VELOCITY, MOMENT, REACH])
    this.paths = new Paths(this, points, true)
    this.epoch = pool.epoch
  }

  /** Copies a particle that is dying, with its path, and returns its slot here. */
  add(slot: number, paths: Paths): number {
    this.followEpoch()
    if (this.pairedFor !== this.pool.memory) this.pair()
    if (this.span === this.slots) {
      if (this.slots * paths.points < MAX_POINTS) this.compact(Math.max(32, Math.ceil(1.5 * this.slots)))
      else this.releaseOldest()
    }
    const own = this.append(NOBODY)
    const { pairs } = this
    for (let i = 0; i < pairs.length; i++) pairs[i][1].words[own] = pairs[i][0].words[slot]
    const from = paths.column.floats
    const to = this.paths.column.floats
    for (let point = 0; point < paths.points; point++)
      for (let i = 0; i < 4; i++) to[this.paths.at(own, point) + i] = from[paths.at(slot, point) + i]
    return own
  }

  /** Lets go of those whose particles died `length` seconds ago. */
  expire(trail: { readonly length: number }): void {
    this.followEpoch()
    const deaths = this.column(MOMENT)!.floats
    while (this.span > 0 && deaths[this.tail] + trail.length <= this.pool.now) this.releaseOldest()
  }

  /** Takes the trails of a play that is over into the field's frame, where they stay. Paths `inWorld` need no move. */
  leave({ index, toField }: PlaySource, inWorld: boolean): void {
    const plays = this.column(PLAY)?.floats
    for (let i = 0; plays && i < this.span; i++) {
      const slot = this.slotAt(i)
      if (plays[slot] !== index) continue
      plays[slot] = 0
      this.column(SIZE)!.floats[slot] *= meanScale(toField)
      this.revision++
      if (inWorld) continue
      this.paths.transform(slot, toField, 1)
      this.column(REACH)!.floats[slot] *= toField.getMaxScaleOnAxis()
    }
  }

  override save(): () => void {
    const restore = super.save()
    const { epoch } = this
    return () => {
      restore()
      this.epoch = epoch
    }
  }

  private releaseOldest(): void {
    this.release(this.tail)
    this.trim()
  }

  private pair(): void {
    const { pool } = this
    const attributes = pool.attributes.filter(({ width, planes, scratch }) => !(width ?? planes ?? scratch))
    const unused = [...this.inUse.keys()].filter(
      (own) => !attributes.includes(own) && own !== REACH && own !== this.paths.column.attribute,
    )
    this.drop(unused)
    this.use(attributes)
    this.pairs = attributes.map((attribute) => [pool.column(attribute)!, this.column(attribute)!])
    this.pairedFor = pool.memory
  }

  private followEpoch(): void {
    const shift = this.pool.epoch - this.epoch
    if (shift === 0) return
    for (const { floats } of [this.column(BIRTH)!, this.column(MOMENT)!])
      for (let slot = 0; slot < this.slots; slot++) floats[slot] -= shift
    this.epoch = this.pool.epoch
    this.revision++
  }
}
