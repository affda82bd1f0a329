import { Vector3, type Object3D } from 'three'
import type { CameraView } from '../../simulation/motion/space.js'
import type { Follow } from '../../values/live.js'

const point = /* @__PURE__ */ new Vector3()

/** Keeps a component's object at what its `follow` prop names. Its own `position` is where it rests. */
export class ObjectFollower {
  private readonly rest = new Vector3()
  /** The position that it was last given here. Any other has been set by its owner. */
  private readonly given = new Vector3(NaN)
  private found?: Follow

  constructor(private readonly object: Object3D) {}

  /** Returns whether the move is a jump: to something new, or back to rest. */
  update(follow: Follow | undefined, view: CameraView): boolean {
    const { position, parent } = this.object
    if (!position.equals(this.given)) this.rest.copy(position)
    point.copy(this.rest)
    parent?.localToWorld(point)
    const found = follow && view.locate(follow, point) ? follow : undefined
    // One whose target has gone stays where it was.
    if (follow && !found) return false
    if (found) parent?.worldToLocal(point)
    if (Number.isFinite(point.lengthSq())) position.copy(this.given.copy(found ? point : this.rest))
    const jumps = found !== this.found
    this.found = found
    return jumps
  }
}
