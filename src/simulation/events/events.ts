import { DataUtils } from 'three'
import type { Vec3 } from '../../values/numbers.js'
import type { FieldContext } from '../backend.js'
import { COST } from '../budget.js'
import type { Drawn } from '../displacement.js'
import type { Module } from '../module.js'
import type { ContactListener, Path } from '../motion/collider.js'
import { transform } from '../motion/space.js'
import type { Attribute } from '../pool/attributes.js'
import { isMember, sourceIndex } from '../pool/owner.js'
import type { Pool } from '../pool/pool.js'
import * as event from './event-log.js'

const { birth: BIRTH, death: DEATH, collision: COLLISION } = event.KINDS
const row = /* @__PURE__ */ new Float64Array(event.LENGTH)
const vector = (): Vec3 => [0.5, 0.5, 0.5]

/**
 * What happens to the particles of a pool. Events are logged during a step and acted on after it, so neither a
 * callback that emits nor one that throws finds the pool half changed.
 */
export class Events implements ContactListener {
  /** The modules that have `collided`. */
  watchers: readonly Module[] = []
  /** Whether what is logged comes from a step of the prewarm, which was over before the mount. */
  prewarming = false
  /** A bit for each kind of event that something waits for. */
  private wanted = 0
  private readonly log = new event.EventLog()
  private readonly data: readonly Attribute[]
  private handled = 0
  private dispatching = false
  /** What the callbacks are given. */
  private readonly argument = {
    id: 0.5,
    position: vector(),
    velocity: vector(),
    normal: vector(),
    age: 0.5,
    size: 0.5,
    data: [0.5, 0.5, 0.5, 0.5] as [number, number, number, number],
    collider: 0,
  }

  constructor(
    private readonly field: FieldContext,
    private readonly pool: Pool,
    private readonly drawn: Drawn,
  ) {
    this.data = field.kit.features.flatMap((feature) => feature.eventData ?? [])
  }

  get wantsDeaths(): boolean {
    return (this.wanted & ((1 << DEATH) | (1 << COLLISION))) !== 0
  }

  get wantsCollisions(): boolean {
    for (let i = 0; i < this.watchers.length; i++) if (this.watchers[i].wantsCollisions) return true
    return (this.wanted & (1 << COLLISION)) !== 0
  }

  /** Takes in who now listens. */
  configure(): void {
    const { listening, settings, links } = this.field
    this.wanted = listening.onDeath ? 1 << DEATH : 0
    if (listening.onCollide || settings.inherited.length > 0) this.wanted |= 1 << COLLISION
    for (const { config } of links) this.wanted |= 1 << event.KINDS[config.on]
  }

  /** The newest `count` particles have just been written. */
  born(count: number): void {
    if (!(this.wanted & (1 << BIRTH))) return
    const { pool } = this
    for (let index = pool.span - count; index < pool.span && this.afford(); index++)
      this.record(BIRTH, pool.slotAt(index))
  }

  collided(slot: number, collider: number, path: Path): void {
    for (let i = 0; i < this.watchers.length; i++) this.watchers[i].collided!(slot, collider, path)
    if (!(this.wanted & (1 << COLLISION)) || !this.afford()) return
    const at = this.record(COLLISION, slot)
    const { data } = this.log
    // Normals go through the inverse transpose.
    const m = (this.field.sources[sourceIndex(this.pool.owner[slot])] ?? this.field).space.fromWorld.elements
    const x = m[0] * path.nx + m[1] * path.ny + m[2] * path.nz
    const y = m[4] * path.nx + m[5] * path.ny + m[6] * path.nz
    const z = m[8] * path.nx + m[9] * path.ny + m[10] * path.nz
    const length = Math.sqrt(x * x + y * y + z * z) || 1
    data[at + event.NORMAL] = x / length
    data[at + event.NORMAL + 1] = y / length
    data[at + event.NORMAL + 2] = z / length
    data[at + event.COLLIDER] = collider
  }

  /** Ends a particle whose motion has been brought to the moment of its death. */
  died(slot: number): void {
    const wanted = this.wanted & (1 << DEATH) || isMember(this.pool.owner[slot])
    if (wanted && this.afford()) this.record(DEATH, slot)
    this.pool.release(slot)
  }

  /** Replaces dead members of standing populations and sets off sub-emitters. See `Population.replace` for `late`. */
  handle(late: boolean): void {
    const { log } = this
    if (this.handled === log.count) return
    const { links, sources } = this.field
    const order = log.sorted(this.handled)
    this.handled = log.count
    for (let i = 0; i < order.count; i++) {
      const at = order.items[i]
      const kind = log.data[at + event.KIND]
      const owner = log.data[at + event.OWNER] | 0
      if (kind === DEATH && isMember(owner))
        sources[sourceIndex(owner)]?.population.replace(log.data, at, late)
      for (let k = 0; k < links.length; k++)
        if (event.KINDS[links[k].config.on] === kind) links[k].send(log.data, at)
    }
  }

  /** Calls the user's callbacks with all that is logged, and empties the log. */
  dispatch(): void {
    const { log, argument, field } = this
    if (this.dispatching) return
    this.dispatching = true
    for (let i = 0; i < log.count && this.wantsDeaths; i++) {
      const { data } = log
      const at = i * event.LENGTH
      argument.id = data[at + event.ID]
      argument.age = data[at + event.AGE]
      argument.size = data[at + event.SIZE]
      for (let axis = 0; axis < 3; axis++) {
        argument.position[axis] = data[at + event.POSITION + axis]
        argument.velocity[axis] = data[at + event.VELOCITY + axis]
        argument.normal[axis] = data[at + event.NORMAL + axis]
      }
      for (let i = 0; i < 4; i++) argument.data[i] = data[at + event.DATA + i]
      const kind = data[at + event.KIND]
      const source = sourceIndex(data[at + event.OWNER] | 0)
      try {
        if (kind === COLLISION) {
          argument.collider = data[at + event.COLLIDER] | 0
          const inherited = argument.collider - field.config.colliders.length
          if (inherited >= 0) field.settings.inherited[inherited]?.onCollide(argument)
        }
        if (kind === BIRTH || this.prewarming) continue
        const callback = kind === DEATH ? 'onDeath' : 'onCollide'
        const emitter = field.sources[source]?.emitter
        if (emitter !== field.own) emitter?.listeners[callback]?.(argument)
        field.own.listeners[callback]?.(argument)
      } catch (error) {
        field.report(error)
      }
    }
    this.dispatching = false
    this.forget()
  }

  forget(): void {
    this.log.clear()
    this.prewarming = false
    this.handled = 0
  }

  /** A particle, `ago` seconds back, as an event that is not logged. The same array comes each time. */
  readonly describe = (slot: number, when: { ago: number }): Float64Array => {
    this.drawn.ago = when.ago
    this.drawn.earlier(slot)
    this.write(slot, row, 0)
    row[event.TIME] -= when.ago
    return row
  }

  private afford(): boolean {
    return this.field.budget.spend(COST.event, this.field)
  }

  /** Logs a particle, and returns the row's offset. */
  private record(kind: number, slot: number): number {
    const at = this.log.add()
    this.drawn.stored(slot)
    this.write(slot, this.log.data, at)
    this.log.data[at + event.KIND] = kind
    return at
  }

  /** Writes the particle that `drawn` holds. */
  private write(slot: number, data: Float64Array, at: number): void {
    const { pool } = this
    const { space, links } = this.field
    const { moment, birth, lifetime, key, member, redGreen, blueOpacity } = pool.columns
    data.set(this.drawn.state, at + event.POSITION)
    if (space.local) {
      transform(data, at + event.POSITION, space.toWorld, 1)
      transform(data, at + event.VELOCITY, space.toWorld, 0)
    }
    data[at + event.TIME] = pool.epoch + moment[slot]
    data[at + event.ID] = pool.idAt(slot)
    data[at + event.KEY] = key[slot]
    data[at + event.OWNER] = pool.owner[slot]
    data[at + event.MEMBER] = member ? member[slot] : 0
    data[at + event.AGE] = moment[slot] - birth[slot]
    data[at + event.SIZE] = this.drawn.size
    data[at + event.LIFETIME] = lifetime[slot]
    for (let i = 0; i < 4; i++) {
      const column = pool.column(this.data[i])
      if (column) data[at + event.DATA + i] = column.floats[slot]
      else data[at + event.DATA + i] = 0
    }
    if (links.length === 0) return
    data[at + event.COLOR] = DataUtils.fromHalfFloat(redGreen[slot] & 0xffff)
    data[at + event.COLOR + 1] = DataUtils.fromHalfFloat(redGreen[slot] >>> 16)
    data[at + event.COLOR + 2] = DataUtils.fromHalfFloat(blueOpacity[slot] & 0xffff)
  }
}
