import { Matrix4, Quaternion, Vector3 } from 'three'
import { MAX_PLAYS } from '../../../config/limits.js'
import { SpawnBatch } from '../../../simulation/birth/batch.js'
import type { Source } from '../../../simulation/birth/source.js'
import type { SpawnParams } from '../../../simulation/birth/spawn-params.js'
import { COST } from '../../../simulation/budget.js'
import * as event from '../../../simulation/events/event-log.js'
import type { Link, LinkEnd } from '../../../simulation/events/link.js'
import { decompose } from '../../../simulation/plays/decompose.js'
import { PlaySource } from '../../../simulation/plays/play-source.js'
import { Play } from '../../../simulation/plays/play.js'
import { tempo } from '../../../simulation/time/tempo.js'
import { show } from '../../../values/error.js'

const UP = /* @__PURE__ */ new Vector3(0, 1, 0)
const place = /* @__PURE__ */ new Vector3()
const turn = /* @__PURE__ */ new Quaternion()
const scale = /* @__PURE__ */ new Vector3()
const matrix = /* @__PURE__ */ new Matrix4()
/** The part of a step in which a child play runs. */
const span = { stepStart: 0.5, elapsed: 0.5, goal: 0.5 }

/** A play that a sub-emitter has started. It begins at the moment of its event, in the middle of a step. */
class ChildSource extends PlaySource {
  /** The field's time up to which it has run. */
  reached = 0.5
  /** The particle that it follows, and the field's time at which that dies. */
  followed?: { origin: LinkEnd; id: number; endsAt: number }
  /** The particle's x, y, z, vx, vy, vz in the world, at `reached`. */
  readonly state = new Float64Array(6)
  readonly tint = new Float64Array([1, 1, 1])

  override step(batch: SpawnBatch): void {
    const { field, followed, state, play } = this
    const { elapsed } = field.clock
    span.stepStart = Math.min(this.reached, elapsed)
    span.goal = span.elapsed = Math.max(span.stepStart, Math.min(elapsed, followed?.endsAt ?? Infinity))
    const alive = !followed || followed.origin.backend.locate!(followed.id, state)
    // One that a collider or `kill` has ended early is not followed through its last step.
    if (!alive && followed.endsAt > elapsed + 1e-4) span.goal = span.elapsed = span.stepStart
    if (followed && !this.stopped) {
      const dt = alive ? 0 : (span.elapsed - span.stepStart) * tempo(followed.origin, field)
      for (let axis = 0; axis < 3; axis++)
        play.matrixWorld.elements[12 + axis] = state[axis] += dt * state[3 + axis]
      this.refresh()
    }
    batch.tint.set(this.tint)
    super.step(batch, span)
    batch.tint.fill(1)
    this.reached = elapsed
    // The plays that its own particles have started go on.
    if (!alive && !this.stopped) this.stop()
  }

  /** From the moment of its event, where it moves as the particle did. */
  begin(params: SpawnParams): void {
    this.params = params
    this.started = true
    this.timeline.clock = this.config.prewarm
    if (!this.space.local) this.pose.velocity.set(this.state.subarray(3))
    this.step(new SpawnBatch(params))
  }

  protected override get held(): boolean {
    return false
  }

  /** Its play's matrix has the layer's in it already. */
  protected override get layerMatrix(): undefined {
    return undefined
  }
}

/** Plays the timeline of a link's target, for the event at `at` in its queue. `like` gives its turn, scale and colour. */
export function startChildPlay<End extends LinkEnd>(
  link: Link<End>,
  like: Source,
  params: SpawnParams,
  at: number,
): void {
  const { origin, config } = link
  const target = link.target!
  const { data } = link.queue
  if (target.plays.full)
    return origin.warn(
      `subEmitters: ${show(config.field)} has ${MAX_PLAYS} plays, the most at once, so some do not start`,
    )
  if (!target.budget.spend(COST.play, target)) return
  const play = new Play<PlaySource>({}, like instanceof PlaySource ? like.play : undefined)
  decompose(like.matrixWorld, place, turn, scale)
  if (config.on === 'collision') turn.setFromUnitVectors(UP, place.fromArray(data, at + event.NORMAL))
  play.placeAt(matrix.compose(place.fromArray(data, at + event.POSITION), turn, scale))
  const source = target.plays.join(
    (index) => new ChildSource(target, index, play, target.own, data[at + event.KEY]),
  )
  // No checkpoint holds a play, so a seek back must replay from the start.
  target.edit(() => {})
  source.reached = data[at + event.TIME]
  source.state.set(data.subarray(at + event.POSITION, at + event.VELOCITY + 3))
  if (config.inheritColor) source.tint.set(data.subarray(at + event.COLOR, at + event.COLOR + 3))
  const left = (data[at + event.LIFETIME] - data[at + event.AGE]) * tempo(target, origin)
  if (config.on === 'birth')
    source.followed = { origin, id: data[at + event.ID], endsAt: source.reached + left }
  source.begin(config.color ? params : like.dye(params))
}
