import { Matrix4, Quaternion, Vector3, type Object3D } from 'three'
import { isMarked } from '../../values/leaf.js'
import { unwrap } from '../../values/live.js'
import type { CameraView } from '../motion/space.js'
import { decompose } from './decompose.js'
import type { PlayOptions } from './options.js'

/** What `spawn` returns. */
export interface PlayHandle {
  /** No more births; the living play out their time. Members of a `count` that would never die go now. */
  stop(): void
  /** Whether its last particle has died, and no more will be born. */
  readonly done: boolean
}

/** A play's share of one field. */
export interface PlayPart {
  readonly field: { readonly backend: { holds(source: number): boolean } }
  /** Of its source in that field. */
  readonly index: number
  /** Whether it has no particles, and will have none. */
  readonly spent: boolean
  stop(): void
  /** Leaves its field. */
  release(): void
}

/** For a `spawn` that was refused. */
export const NO_PLAY: PlayHandle = { stop() {}, done: true }

const UP = /* @__PURE__ */ new Vector3(0, 1, 0)
const place = /* @__PURE__ */ new Vector3()
const turn = /* @__PURE__ */ new Quaternion()
const scale = /* @__PURE__ */ new Vector3()
const aim = /* @__PURE__ */ new Vector3()

/** One independent playing of an effect's timeline, with a source in each of its fields. */
export class Play<Part extends PlayPart = PlayPart> {
  /** Where it stands: as the matrix of a lone effect. */
  readonly matrixWorld = new Matrix4()
  readonly parts: Part[] = []
  done = false
  stopped = false
  /** What it last found to follow. A move to something new is a jump, which leaves no trail. */
  followed?: unknown
  /** Plays that its sub-emitters have started, and that have not ended. */
  private children?: Set<Play<Part>>
  /** Where it stands while there is nothing to follow. */
  private rest?: Matrix4
  /** The part that was last found unspent. Hundreds of plays are asked in each frame, and this spares a visit to it. */
  private busyField?: PlayPart['field']
  private busyIndex = 0

  constructor(
    readonly options: PlayOptions,
    readonly parent?: Play<Part>,
  ) {
    if (parent) (parent.children ??= new Set()).add(this)
  }

  /** It shows a user none of the rest. */
  get handle(): PlayHandle {
    const done = (): boolean => this.done
    return {
      stop: () => this.stop(),
      get done() {
        return done()
      },
    }
  }

  get spent(): boolean {
    if (this.busyField?.backend.holds(this.busyIndex)) return false
    const { parts } = this
    for (let i = 0; i < parts.length; i++) {
      if (parts[i].spent) continue
      this.busyField = parts[i].field
      this.busyIndex = parts[i].index
      return false
    }
    return !this.children?.size
  }

  /** Takes its place from the options and, for what they leave out, from where its effect stands. */
  placeAt(effect: Matrix4): void {
    const { position, direction, quaternion, scale: size, follow } = this.options
    decompose(effect, place, turn, scale)
    if (position) place.fromArray(position)
    if (direction) turn.setFromUnitVectors(UP, aim.fromArray(direction).normalize())
    if (quaternion) turn.fromArray(quaternion).normalize()
    if (size !== undefined) scale.setScalar(size)
    this.matrixWorld.compose(place, turn, scale)
    if (follow) this.rest = this.matrixWorld.clone()
  }

  /** Catches up with what it follows. It stays where it is once that is gone. */
  follow(view: CameraView): void {
    const { follow, direction, quaternion } = this.options
    if (!follow || !this.rest) return
    decompose(this.rest, place, turn, scale)
    if (!view.locate(follow, place)) return
    const object = (this.followed = follow === 'pointer' ? follow : unwrap(follow))
    if (!direction && !quaternion && isMarked(object, 'isObject3D'))
      (object as Object3D).getWorldQuaternion(turn)
    this.matrixWorld.compose(place, turn, scale)
  }

  /** Its source in a field or, if it has none there, that of the play that started it. */
  partIn(field: object): Part | undefined {
    const { parts } = this
    for (let i = 0; i < parts.length; i++) if (parts[i].field === field) return parts[i]
    return this.parent?.partIn(field)
  }

  stop(): void {
    this.stopped = true
    for (const part of this.parts) part.stop()
    this.children?.forEach((child) => child.stop())
  }

  /** Leaves one field, and goes on in any others. */
  drop(part: Part): void {
    if (this.parts.length === 1) return this.end()
    this.parts.splice(this.parts.indexOf(part), 1)
    this.busyField = undefined
    part.release()
  }

  /** Leaves its fields. Any particles that it still has live out their time. */
  end(): void {
    if (this.done) return
    this.done = true
    this.parent?.children?.delete(this)
    for (const part of this.parts.splice(0)) part.release()
  }
}
