import { Vector3 } from 'three'
import type { ResolvedConfig } from '../../../config/schema.js'
import { hash, keyOf, random } from '../../../math/random.js'
import { SpawnBatch } from '../../../simulation/birth/batch.js'
import { aimPose } from '../../../simulation/birth/emit.js'
import type { SpawnParams } from '../../../simulation/birth/spawn-params.js'
import { COST } from '../../../simulation/budget.js'
import * as event from '../../../simulation/events/event-log.js'
import type { Link, LinkEnd, SubEmitter } from '../../../simulation/events/link.js'
import { transform } from '../../../simulation/motion/space.js'
import { DEATH_MARGIN } from '../../../simulation/pool/attributes.js'
import { PlaySource } from '../../../simulation/plays/play-source.js'
import { FREE, NOBODY, ownerOf, sourceIndex } from '../../../simulation/pool/owner.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { tempo, TIE } from '../../../simulation/time/tempo.js'
import { show } from '../../../values/error.js'
import { startChildPlay } from './child-play.js'

let made = 0
const normal = new Vector3()
const when = { ago: 0.5 }

export class SubEmitterLink<End extends LinkEnd> implements Link<End> {
  readonly queue = new event.EventLog()
  target?: End
  refused = false
  /** Keeps the parents of one link apart from those of another. */
  private readonly firstParent = hash(made++)
  private batch?: SpawnBatch
  private params?: SpawnParams
  private batchFor?: ResolvedConfig

  constructor(
    readonly origin: End,
    readonly config: SubEmitter,
    private readonly index: number,
  ) {}

  send(log: Float64Array, from: number): void {
    const { target, origin, queue, config } = this
    if (this.refused) return
    if (!target)
      return origin.warn(`subEmitters[${this.index}].field: no field or layer is named ${show(config.field)}`)
    // What a play's particle sets off belongs to that play too.
    const sender = origin.sources[sourceIndex(log[from + event.OWNER] | 0)]
    const part = sender instanceof PlaySource ? sender.play.partIn(target) : undefined
    if ((part ?? target).stopped || (target.frozen && !origin.frozen) || queue.count >= target.backend.limit)
      return
    if (!origin.budget.spend(COST.subEmitter, origin)) return
    // A particle can collide many times, so those events are told apart by its age.
    const occasion = config.on === 'collision' ? Math.round(log[from + event.AGE] * 50) : 0
    const stream = keyOf(keyOf(log[from + event.KEY] | 0, this.index), occasion)
    if (random(stream, 0) >= config.probability) return
    const at = queue.add()
    for (let i = 0; i < event.LENGTH; i++) queue.data[at + i] = log[from + i]
    queue.data[at + event.KEY] = stream
    queue.data[at + event.OWNER] = part ? ownerOf(part.index, false) : NOBODY
    if (part) part.awaited = true
    // For clocks in step, `ahead` is only rounding, which depends on the frames that brought them there.
    const rate = tempo(target, origin)
    const ahead = target.clock.time - origin.clock.time * rate
    const lead = target.clock.prewarm - origin.clock.prewarm * rate
    queue.data[at + event.TIME] =
      log[from + event.TIME] * rate + (Math.abs(ahead) > TIE ? ahead + lead : lead)
  }

  /** Sets off an `update` sub-emitter at the ages in the step that are whole multiples of its period. */
  afterStep(pool: Pool, describe: (slot: number, when: { ago: number }) => Float64Array): void {
    const { on, rate } = this.config
    if (on !== 'update') return
    const before = Math.fround(this.origin.clock.stepStart - pool.epoch)
    for (let index = 0; index < pool.span && this.origin.budget.work > 0; index++) {
      const slot = pool.slotAt(index)
      if (pool.owner[slot] === FREE) continue
      const birth = pool.columns.birth[slot]
      const first = Math.max(0, Math.floor((before - birth + DEATH_MARGIN) * rate)) + 1
      for (let pulse = first; pulse <= (pool.now - birth + DEATH_MARGIN) * rate; pulse++) {
        this.origin.budget.work -= COST.birth
        when.ago = pool.now - birth - pulse / rate
        const row = describe(slot, when)
        row[event.KEY] += pulse
        this.send(row, 0)
      }
    }
  }

  deliver(target: End): void {
    const { queue, config } = this
    if (queue.count === 0) return
    const batch = this.batchInto(target)
    const pose = batch.from
    for (let row = 0; row < queue.count; row++) {
      const { data } = queue
      const at = row * event.LENGTH
      const owner = data[at + event.OWNER] | 0
      const found = target.sources[sourceIndex(owner)]
      const part = found instanceof PlaySource ? found : undefined
      const source = part ?? target.own
      const { space } = source
      if (part) part.awaited = false
      if (config.play) {
        // A callback may have stopped it since the event.
        if (!(part ?? target).stopped) startChildPlay(this, source, this.params!, at)
        continue
      }
      batch.owner = part ? owner : NOBODY
      batch.params = config.color ? this.params! : source.dye(this.params!)
      if (space.local) {
        transform(data, at + event.POSITION, space.fromWorld, 1)
        transform(data, at + event.VELOCITY, space.fromWorld, 0)
      }
      pose.set(source.pose.target)
      for (let axis = 0; axis < 3; axis++) {
        pose[12 + axis] = data[at + event.POSITION + axis]
        batch.carried[axis] = data[at + event.VELOCITY + axis]
        batch.tint[axis] = config.inheritColor ? data[at + event.COLOR + axis] : 1
      }
      if (config.on === 'collision')
        aimPose(pose, normal.fromArray(data, at + event.NORMAL).transformDirection(space.fromWorld))
      batch.stream = data[at + event.KEY] | 0
      batch.parent = (data[at + event.ID] + this.firstParent) & 0x3fffffff
      batch.first = 0
      batch.count = Math.floor(config.count * target.quality + random(batch.stream, 1))
      batch.time = data[at + event.TIME]
      target.backend.spawn(batch)
    }
    queue.clear()
  }

  private batchInto({ own }: End): SpawnBatch {
    if (this.batchFor !== own.config) {
      const overrides = Object.fromEntries(
        Object.entries(this.config).filter(([key, value]) => value !== undefined && key !== 'count'),
      )
      this.batch = new SpawnBatch((this.params = own.paramsWith(overrides)))
      this.batchFor = own.config
    }
    this.batch!.began = own.timeline.began
    this.params!.sampler.refresh?.(own)
    return this.batch!
  }
}
