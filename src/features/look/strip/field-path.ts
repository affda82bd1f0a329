import { Box3, Matrix4 } from 'three'
import type { ModuleContext } from '../../../simulation/module.js'
import type { Space } from '../../../simulation/motion/space.js'
import { sourceIndex } from '../../../simulation/pool/owner.js'
import { boundPlays } from '../../motion/play-frames/frames.js'

const turned = /* @__PURE__ */ new Box3()

/** Where a frame stood at the end of the last step, and when that was. */
interface Stand {
  readonly from: Matrix4
  since: number
}

/**
 * Where a local field, and each of its plays, stood in the world at any moment of a frame, over which a move is spread
 * evenly. A strip's points are in its particles' own frame, or in the world.
 */
export class FieldPath {
  readonly matrix = new Matrix4()
  /** For `locate`: the field's time, in seconds. */
  time = 0.5
  private stands = new WeakMap<Space, Stand>()

  constructor(private readonly context: ModuleContext) {}

  /** The frame that the particle in a slot moves in: its play's, or the field's. */
  spaceOf(slot: number): Space {
    const { pool, sources, space } = this.context
    return sources[sourceIndex(pool.owner[slot])]?.space ?? space
  }

  /** Sets `matrix` to where that frame stood at `time`. */
  locate(space: Space): Matrix4 {
    const stand = this.stands.get(space)
    const frame = stand ? this.context.clock.goal - stand.since : 0
    if (!stand || !(frame > 1e-9)) return this.matrix.copy(space.toWorld)
    const share = Math.max(0, Math.min(1, (this.time - stand.since) / frame))
    const from = stand.from.elements
    const to = space.toWorld.elements
    for (let i = 0; i < 16; i++) this.matrix.elements[i] = from[i] + (to[i] - from[i]) * share
    return this.matrix
  }

  afterStep(): void {
    const { clock, space, sources, hasPlays } = this.context
    this.time = clock.elapsed
    this.note(space)
    for (let i = 1; hasPlays && i < sources.length; i++) {
      const own = sources[i]?.space
      if (own && own !== space) this.note(own)
    }
  }

  reset(): void {
    this.stands = new WeakMap()
  }

  /** Changes a box round strips' points to one in the field's frame. Those that have `ended` have no particles left. */
  bound(box: Float64Array, inWorld: boolean, ended = false): Float64Array {
    const { space, hasPlays } = this.context
    if (inWorld) {
      turned.min.fromArray(box)
      turned.max.fromArray(box, 3)
      turned.applyMatrix4(space.fromWorld)
      turned.min.toArray(box)
      turned.max.toArray(box, 3)
    } else if (space.local && hasPlays) boundPlays(box, this.context, ended)
    return box
  }

  private note(space: Space): void {
    this.locate(space)
    let stand = this.stands.get(space)
    if (!stand) this.stands.set(space, (stand = { from: new Matrix4(), since: 0.5 }))
    stand.from.copy(this.matrix)
    stand.since = this.time
  }
}
