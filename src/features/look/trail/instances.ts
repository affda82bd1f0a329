import type { DataBuffer } from '../../../render/particles/data-buffer.js'
import type { FieldBounds } from '../../../render/particles/field-bounds.js'
import { MOMENT, POSITION, SIZE, VELOCITY } from '../../../simulation/pool/attributes.js'
import { FREE } from '../../../simulation/pool/owner.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import type { Ring } from '../../../simulation/pool/ring.js'
import { emptyBox, widenBox } from '../strip/box.js'
import { REACH, type EndedTrails } from './ended.js'
import type { TrailHistory } from './history.js'
import { HEAD } from './paths.js'

const box = /* @__PURE__ */ new Float64Array(6)

/**
 * With `outlive`, the trails to draw: the ended, whose slots count on from the pool's, and then the living. Each is two
 * texels: x, y, z and the slot; vx, vy, vz and the seconds since the death.
 */
export class TrailInstances {
  count = 0
  private floats = new Float32Array()

  constructor(readonly buffer: DataBuffer) {}

  update(pool: Pool, history: TrailHistory, bounds: FieldBounds): void {
    const ended = history.ended!
    const texels = 2 * (pool.slots + ended.slots)
    if (this.floats.length !== 4 * texels) this.floats = new Float32Array(4 * texels)
    this.count = 0
    this.add(ended, pool)
    this.add(pool, pool)
    this.buffer.resize(texels)
    this.buffer.write(0, 2 * this.count, this.floats)
    if (ended.span > 0) this.bound(ended, history, bounds)
  }

  dispose(): void {
    this.buffer.dispose()
  }

  private add(ring: Ring, pool: Pool): void {
    if (ring.span === 0) return
    const { floats } = this
    const deaths = ring === pool ? undefined : ring.column(MOMENT)!.floats
    for (let part = 0; part < 6; part++) {
      const values = ring.column(part < 3 ? POSITION[part] : VELOCITY[part - 3])!.floats
      for (let index = 0, at = 8 * this.count + (part < 3 ? part : part + 1); index < ring.span; index++) {
        const slot = ring.slotAt(index)
        if (ring.owner[slot] === FREE) continue
        floats[at] = values[slot]
        at += 8
      }
    }
    for (let index = 0; index < ring.span; index++) {
      const slot = ring.slotAt(index)
      if (ring.owner[slot] === FREE) continue
      floats[8 * this.count + 3] = deaths ? pool.slots + slot : slot
      floats[8 * this.count++ + 7] = deaths ? pool.now - deaths[slot] : 0
    }
  }

  private bound(ended: EndedTrails, history: TrailHistory, bounds: FieldBounds): void {
    const { paths } = ended
    const reaches = ended.column(REACH)!.floats
    const sizes = ended.column(SIZE)!.floats
    let reach = 0
    let size = 0
    emptyBox(box, 0)
    for (let index = 0; index < ended.span; index++) {
      const slot = ended.slotAt(index)
      widenBox(box, 0, paths.column.floats, paths.at(slot, HEAD))
      if (reaches[slot] > reach) reach = reaches[slot]
      if (sizes[slot] > size) size = sizes[slot]
    }
    for (let i = 0; i < 6; i++) box[i] += i < 3 ? -reach : reach
    bounds.include(history.fieldPath.bound(box, history.settings.inWorld, true), 0)
    bounds.padding += size * bounds.reach * bounds.scale * bounds.playScale
  }
}
