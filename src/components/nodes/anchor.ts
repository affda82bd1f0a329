import { Matrix4, Object3D } from 'three'

/** Counts wrap round here, to stay small integers. */
const COUNT_MASK = 0xfffffff

/** Counts the changes of an object's world matrix, for all the anchors under it. */
class Watch {
  private readonly seen = new Matrix4()
  moves = 0

  constructor(readonly object: Object3D) {}

  count(): number {
    if (this.seen.equals(this.object.matrixWorld)) return this.moves
    this.seen.copy(this.object.matrixWorld)
    return (this.moves = (this.moves + 1) & COUNT_MASK)
  }
}

const watches = /* @__PURE__ */ new WeakMap<Object3D, Watch>()

/**
 * An emitter's or an effect's object. Hundreds may share a field and most stand still, so it does not work out its matrices again,
 * as three does on each frame, until something that they come from has changed. So a matrix that is written over by
 * hand while three still owns it stays so until the next move or query.
 */
export class Anchor extends Object3D {
  /** Changes whenever `matrixWorld` may have. */
  moves = 0
  /** Its position, quaternion and scale, and its parent's moves, as its matrices have them. */
  private readonly seen = [NaN, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  private above?: Watch

  /** Its world matrix, and its `moves`, when the kit last took its place. */
  private readonly placed = new Matrix4()
  private placedAt = -1

  /** Whether someone else has worked out another world matrix for it since `markPlaced`. */
  get movedSincePlaced(): boolean {
    return this.placedAt >= 0 && this.moves !== this.placedAt && !this.placed.equals(this.matrixWorld)
  }

  /** Returns whether that is another place than the last. */
  markPlaced(): boolean {
    const moved = this.moves !== this.placedAt && !this.placed.equals(this.matrixWorld)
    if (moved) this.placed.copy(this.matrixWorld)
    this.placedAt = this.moves
    return moved
  }

  /** Whether its matrices are right, given its parent's. Pass true if a sibling has just asked, or been updated. */
  isStill(parentCounted: boolean): boolean {
    const { position, quaternion, scale, seen, above } = this
    return (
      this.matrixAutoUpdate &&
      !this.matrixWorldNeedsUpdate &&
      this.matrixWorldAutoUpdate &&
      !this.pivot &&
      position.x === seen[0] &&
      position.y === seen[1] &&
      position.z === seen[2] &&
      quaternion.x === seen[3] &&
      quaternion.y === seen[4] &&
      quaternion.z === seen[5] &&
      quaternion.w === seen[6] &&
      scale.x === seen[7] &&
      scale.y === seen[8] &&
      scale.z === seen[9] &&
      above?.object === this.parent &&
      (parentCounted ? above.moves : above.count()) === seen[10]
    )
  }

  override copy(source: Object3D, recursive?: boolean): this {
    this.seen[0] = NaN
    return super.copy(source, recursive)
  }

  override updateMatrixWorld(force?: boolean): void {
    if (this.children.length === 0 && this.isStill(false)) return
    super.updateMatrixWorld(force)
    this.remember()
  }

  override updateWorldMatrix(parents: boolean, children: boolean, force?: boolean): boolean {
    const updated = super.updateWorldMatrix(parents, children, force)
    this.remember()
    return updated
  }

  private remember(): void {
    const { position, quaternion, scale, seen, parent } = this
    this.moves = (this.moves + 1) & COUNT_MASK
    if (!parent) this.above = undefined
    else if (this.above?.object !== parent)
      watches.set(parent, (this.above = watches.get(parent) ?? new Watch(parent)))
    // Matrices that came from anything else are never taken as still.
    seen[0] = this.matrixAutoUpdate && this.matrixWorldAutoUpdate && !this.pivot ? position.x : NaN
    seen[1] = position.y
    seen[2] = position.z
    seen[3] = quaternion.x
    seen[4] = quaternion.y
    seen[5] = quaternion.z
    seen[6] = quaternion.w
    seen[7] = scale.x
    seen[8] = scale.y
    seen[9] = scale.z
    seen[10] = this.above?.count() ?? 0
  }
}
