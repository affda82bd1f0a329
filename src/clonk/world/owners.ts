import { FREE } from '../../simulation/pool/owner.js'
import { ParticleConfigError, show } from '../../values/error.js'

/** Any object of yours. The world reads it afresh at each tick and frame, so move it by changing it. */
export interface ClonkOwner {
  /** In the game's pixels. */
  x: number
  y: number
  /** In pixels a tick. Default 0. */
  vx?: number
  vy?: number
  /** Its depth in the scene, in pixels towards the viewer. Its particles are drawn either side. Default 0. */
  z?: number
  /** Set it, and its particles vanish with the next tick. */
  removed?: boolean
}

export const UNOWNED = 0

export function checkOwner(owner: ClonkOwner | null | undefined): ClonkOwner | undefined {
  // Scripts write 0 for no object.
  if (!owner) return undefined
  if (Number.isFinite(owner.x) && Number.isFinite(owner.y)) return owner
  throw new ParticleConfigError('owner', `${show(owner)} is not an object with an x and a y`)
}

/** Gives each owner in a pool an index, and frees the index when the owner's last particle ends. */
export class Owners {
  readonly list: (ClonkOwner | undefined)[] = [undefined]
  private readonly counts = [0]
  private readonly indices = new Map<ClonkOwner, number>()
  private readonly vacant: number[] = []

  get size(): number {
    return this.indices.size
  }

  retain(owner: ClonkOwner | undefined): number {
    if (!owner) return UNOWNED
    let index = this.indices.get(owner)
    if (index === undefined) {
      index = this.vacant.pop() ?? this.list.length
      if (index === FREE)
        throw new ParticleConfigError('owner', `one definition can have ${FREE - 1} owners at a time`)
      this.indices.set(owner, index)
      this.list[index] = owner
      this.counts[index] = 0
    }
    this.counts[index]++
    return index
  }

  release(index: number): void {
    if (index === UNOWNED || --this.counts[index] > 0) return
    this.indices.delete(this.list[index]!)
    this.list[index] = undefined
    this.vacant.push(index)
  }
}
