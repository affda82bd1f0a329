import { DataUtils } from 'three'
import type { Path } from '../motion/collider.js'
import type { Vec3 } from '../../values/numbers.js'
import type { Field } from '../field.js'
import { presentState } from '../motion/particle-state.js'
import { transform } from '../motion/space.js'
import * as layout from '../pool/layout.js'
import { FREE } from '../pool/ring.js'
import * as event from './event-log.js'
import type { Link } from '../../features/motion/sub-emitters/link.js'

const { birth: BIRTH, death: DEATH, collision: COLLISION } = event.KINDS
const state = new Float64Array(6)
const vector = (): Vec3 => [0.5, 0.5, 0.5]

/**
 * What happens to a field's particles. Events are logged during a step and acted on after it, so neither a
 * callback that emits nor one that throws finds the pool half changed.
 */
export class Events {
  /** Which callbacks any source has. */
  listeners = { onCollide: false, onDeath: false }
  /** Set while a seek replays what the callbacks have already heard. */
  muted = false
  /** The field's own sub-emitters, and those of other fields that emit into it. */
  outgoing: Link[] = []
  incoming: Link[] = []
  /** A bit for each kind of event that something waits for. */
  private wanted = 0
  private readonly log = new event.EventLog()
  private handled = 0
  private telling = false
  private readonly told = {
    id: 0.5,
    position: vector(),
    velocity: vector(),
    normal: vector(),
    age: 0.5,
    size: 0.5,
    collider: 0,
  }

  constructor(private readonly field: Field) {}

  get wantsDeaths(): boolean {
    return (this.wanted & ((1 << DEATH) | (1 << COLLISION))) !== 0
  }

  get wantsCollisions(): boolean {
    return (this.wanted & (1 << COLLISION)) !== 0
  }

  /** Call it when the listeners, the guests or the links have changed. */
  review(): void {
    const { sources } = this.field
    const onDeath = sources.some((source) => source?.listeners.onDeath)
    const onCollide = sources.some((source) => source?.listeners.onCollide)
    this.listeners = { onCollide, onDeath }
    this.wanted =
      (onDeath ? 1 << DEATH : 0) | (onCollide || this.field.guests.length > 0 ? 1 << COLLISION : 0)
    for (const link of this.outgoing) this.wanted |= 1 << link.kind
  }

  /** The newest `count` particles have just been written. */
  born(count: number): void {
    if (!(this.wanted & (1 << BIRTH))) return
    const { pool } = this.field
    for (let index = pool.span - count; index < pool.span; index++) this.record(BIRTH, pool.slotAt(index))
  }

  collided(slot: number, collider: number, path: Path): void {
    if (!this.wantsCollisions) return
    const at = this.record(COLLISION, slot)
    const { data } = this.log
    // Normals go through the inverse transpose.
    const m = this.field.space.fromWorld.elements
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
    if (this.wanted & (1 << DEATH) || this.field.pool.owner[slot] & 1) this.record(DEATH, slot)
    this.field.release(slot)
  }

  /** Replaces dead members of standing populations and sets off sub-emitters. See `Standing.replace` for `late`. */
  handle(late: boolean): void {
    const { log, outgoing } = this
    if (this.handled === log.count) return
    const order = log.sorted(this.handled)
    this.handled = log.count
    for (let i = 0; i < order.count; i++) {
      const at = order.items[i]
      const kind = log.data[at + event.KIND]
      const owner = log.data[at + event.OWNER]
      if (kind === DEATH && owner & 1) this.field.sources[owner >> 1]?.standing.replace(log.data, at, late)
      for (let k = 0; k < outgoing.length; k++) if (outgoing[k].kind === kind) outgoing[k].send(log.data, at)
    }
  }

  /** Sets off each `update` sub-emitter at the ages in this step that are whole multiples of its period. */
  pulse(): void {
    const { pool, clock } = this.field
    const record = pool.record.floats
    for (let k = 0; k < this.outgoing.length; k++) {
      const link = this.outgoing[k]
      if (link.kind !== event.KINDS.update) continue
      const { rate } = link.config
      const before = Math.fround(clock.stepStart - pool.epoch)
      for (let index = 0; index < pool.span; index++) {
        const slot = pool.slotAt(index)
        if (pool.owner[slot] === FREE) continue
        const birth = record[slot * layout.STRIDE + layout.BIRTH]
        const last = Math.floor((pool.now - birth + layout.DEATH_MARGIN) * rate)
        for (
          let pulse = Math.max(0, Math.floor((before - birth + layout.DEATH_MARGIN) * rate)) + 1;
          pulse <= last;
          pulse++
        ) {
          const at = this.record(link.kind, slot)
          const { data } = this.log
          const ago = pool.now - birth - pulse / rate
          data[at + event.TIME] -= ago
          data[at + event.KEY] += pulse
          for (let axis = 0; axis < 3; axis++)
            data[at + event.POSITION + axis] -= ago * data[at + event.VELOCITY + axis]
          link.send(data, at)
          this.log.count--
        }
      }
    }
  }

  /** Calls the user's callbacks with all that is logged, and empties the log. */
  tell(): void {
    const { log, told, field } = this
    if (this.muted) return this.forget()
    if (this.telling) return
    this.telling = true
    for (let row = 0; row < log.count && this.wantsDeaths; row++) {
      const { data } = log
      const at = row * event.LENGTH
      told.id = data[at + event.ID]
      told.age = data[at + event.AGE]
      told.size = data[at + event.SIZE]
      for (let axis = 0; axis < 3; axis++) {
        told.position[axis] = data[at + event.POSITION + axis]
        told.velocity[axis] = data[at + event.VELOCITY + axis]
        told.normal[axis] = data[at + event.NORMAL + axis]
      }
      const kind = data[at + event.KIND]
      const source = data[at + event.OWNER] >> 1
      try {
        if (kind === COLLISION) {
          told.collider = data[at + event.COLLIDER] | 0
          const guest = told.collider - field.config.colliders.length
          if (guest >= 0) field.guests[guest]?.onCollide(told)
        }
        // What prewarm runs was over before the mount.
        if (kind === BIRTH || field.clock.elapsed <= field.clock.lead) continue
        const callback = kind === DEATH ? 'onDeath' : 'onCollide'
        if (source > 0) field.sources[source]?.listeners[callback]?.(told)
        field.own.listeners[callback]?.(told)
      } catch (error) {
        field.onError(error)
      }
    }
    this.telling = false
    this.forget()
  }

  forget(): void {
    this.log.count = this.handled = 0
  }

  /** Logs a particle as its motion is stored, and returns the row's offset. */
  private record(kind: number, slot: number): number {
    const { pool, space } = this.field
    const { floats: record, words } = pool.record
    const from = slot * layout.STRIDE
    const moment = pool.motion.floats[from + layout.MOMENT]
    const at = this.log.add()
    const { data } = this.log
    presentState(pool, slot, undefined, state)
    data.set(state, at + event.POSITION)
    if (space.local) {
      transform(data, at + event.POSITION, space.toWorld, 1)
      transform(data, at + event.VELOCITY, space.toWorld, 0)
    }
    data[at + event.KIND] = kind
    data[at + event.TIME] = pool.epoch + moment
    data[at + event.ID] = pool.idAt(slot)
    data[at + event.KEY] = words[from + layout.KEY]
    data[at + event.OWNER] = pool.owner[slot]
    data[at + event.MEMBER] = pool.members ? pool.members.words[slot] : 0
    data[at + event.AGE] = moment - record[from + layout.BIRTH]
    data[at + event.SIZE] = record[from + layout.SIZE]
    if (this.outgoing.length === 0) return at
    data[at + event.COLOR] = DataUtils.fromHalfFloat(words[from + layout.RED_GREEN] & 0xffff)
    data[at + event.COLOR + 1] = DataUtils.fromHalfFloat(words[from + layout.RED_GREEN] >>> 16)
    data[at + event.COLOR + 2] = DataUtils.fromHalfFloat(words[from + layout.BLUE_OPACITY] & 0xffff)
    return at
  }
}
