import { Vector3 } from 'three'
import { withDefaults } from '../../../config/resolve.js'
import type { ResolvedConfig } from '../../../config/schema.js'
import { keyOf, random } from '../../../math/random.js'
import { show } from '../../../values/error.js'
import { SpawnBatch } from '../../../simulation/birth/batch.js'
import { aimPose } from '../../../simulation/birth/emit.js'
import { SpawnParams } from '../../../simulation/birth/spawn-params.js'
import type { Field } from '../../../simulation/field.js'
import { transform } from '../../../simulation/motion/space.js'
import { tempo, TIE } from '../../../simulation/time/tempo.js'
import * as event from '../../../simulation/events/event-log.js'

const normal = new Vector3()

/** One sub-emitter: the events that one field sends, until the other's next step turns them into births. */
export class Link {
  readonly kind: number
  readonly queue = new event.EventLog()
  /** Undefined while no field has the name. */
  target?: Field
  /** Whether it has been refused for making a cycle. */
  refused = false
  private batch?: SpawnBatch
  private batchFor?: ResolvedConfig

  constructor(
    readonly origin: Field,
    readonly config: ResolvedConfig['subEmitters'][number],
    private readonly index: number,
  ) {
    this.kind = event.KINDS[config.on]
  }

  send(log: Float64Array, from: number): void {
    const { target, origin, queue, config } = this
    if (this.refused) return
    if (!target)
      return origin.warn(`subEmitters[${this.index}].field: no field or layer is named ${show(config.field)}`)
    if (target.stopped || (target.frozen && !origin.frozen) || queue.count >= target.limit) return
    // A particle can collide many times, so those events are told apart by its age.
    const occasion = this.kind === event.KINDS.collision ? Math.round(log[from + event.AGE] * 50) : 0
    const stream = keyOf(keyOf(log[from + event.KEY] | 0, this.index), occasion)
    if (random(stream, 0) >= config.probability) return
    const at = queue.add()
    for (let i = 0; i < event.LENGTH; i++) queue.data[at + i] = log[from + i]
    queue.data[at + event.KEY] = stream
    // For clocks in step, `ahead` is only rounding, which depends on the frames that brought them there.
    const rate = tempo(target, origin)
    const ahead = target.clock.time - origin.clock.time * rate
    const lead = target.clock.lead - origin.clock.lead * rate
    queue.data[at + event.TIME] =
      log[from + event.TIME] * rate + (Math.abs(ahead) > TIE ? ahead + lead : lead)
  }

  /** Makes the births for all that is queued. */
  deliver(target: Field): void {
    const { queue, config } = this
    if (queue.count === 0) return
    const { space, own } = target
    const batch = this.batchInto(target)
    const pose = batch.from
    for (let row = 0; row < queue.count; row++) {
      const { data } = queue
      const at = row * event.LENGTH
      if (space.local) {
        transform(data, at + event.POSITION, space.fromWorld, 1)
        transform(data, at + event.VELOCITY, space.fromWorld, 0)
      }
      pose.set(own.pose.target)
      for (let axis = 0; axis < 3; axis++) {
        pose[12 + axis] = data[at + event.POSITION + axis]
        batch.carried[axis] = data[at + event.VELOCITY + axis]
        batch.tint[axis] = config.inheritColor ? data[at + event.COLOR + axis] : 1
      }
      if (this.kind === event.KINDS.collision)
        aimPose(pose, normal.fromArray(data, at + event.NORMAL).transformDirection(space.fromWorld))
      batch.stream = data[at + event.KEY] | 0
      batch.first = 0
      batch.count = Math.floor(config.count * target.quality + random(batch.stream, 1))
      batch.time = data[at + event.TIME]
      target.spawn(batch)
    }
    queue.count = 0
  }

  private batchInto({ own }: Field): SpawnBatch {
    if (this.batchFor !== own.config) {
      const overrides = Object.fromEntries(
        Object.entries(this.config).filter(([key, value]) => value !== undefined && key !== 'count'),
      )
      this.batch = new SpawnBatch(new SpawnParams(withDefaults({ ...own.given, ...overrides })))
      this.batchFor = own.config
    }
    this.batch!.params.sampler.refresh?.()
    return this.batch!
  }
}
