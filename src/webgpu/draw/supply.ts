import { Matrix4, type Camera, type WebGPURenderer } from 'three/webgpu'
import { isAligned } from '../../render/look/features.js'
import { Arrivals } from '../../render/particles/arrivals.js'
import { sortByDepth } from '../../render/particles/depth-sort.js'
import { ParticleFrame } from '../../render/particles/particle-frame.js'
import { STRIDE } from '../../simulation/pool/layout.js'
import type { Column } from '../../simulation/pool/ring.js'
import type { GpuField } from '../gpu-field.js'
import type { SlotOrder } from '../../tsl/slots.js'
import { Mirror, type Readable } from './mirror.js'

const toView = /* @__PURE__ */ new Matrix4()

/** Puts a field's particles where its shaders read them. Those that live on the device are there already. */
export class Supply {
  /** Instances to draw. */
  count = 0
  readonly frame: ParticleFrame
  readonly order: SlotOrder = { fixed: 0, ring: 0, tail: 0 }
  readonly history: Mirror
  private readonly ownRecords: Mirror
  private readonly ownMotion: Mirror
  private readonly arrivals = new Arrivals()
  private sortedFor?: Camera

  constructor(
    renderer: WebGPURenderer,
    private readonly field: GpuField,
  ) {
    this.frame = new ParticleFrame(field)
    this.ownRecords = new Mirror(renderer, 'capacity', true)
    this.ownMotion = new Mirror(renderer, 'capacity')
    this.history = new Mirror(renderer, 'trail')
  }

  get records(): Readable {
    return this.field.remote?.columns.record ?? this.ownRecords
  }

  /** The motion column or, for a field that the CPU steps, the stream. */
  get motion(): Readable {
    return this.field.remote?.columns.motion ?? this.ownMotion
  }

  /** Once a frame, after the steps. */
  update(): void {
    const { field, frame, order } = this
    const { remote, pool, config, closedForm, trail } = field
    this.count = 0
    if (remote) {
      this.dispose()
      remote.births.flush()
      ;({ fixed: order.fixed, ring: order.ring, tail: order.tail } = remote.columns)
      if (remote.occupied) this.count = remote.columns.used
      // The CPU cannot know where they are, so they are never culled.
      frame.bounds.sphere.radius = 1e30
      return
    }
    frame.update(isAligned(config) || trail ? 8 : 4)
    order.fixed = 0
    order.ring = pool.slots
    order.tail = pool.tail
    const fresh = this.arrivals.take(pool)
    this.sendNewest(this.ownRecords, pool.record, fresh)
    this.sortedFor = undefined
    if (closedForm) this.sendNewest(this.ownMotion, pool.motion, fresh)
    else this.ownMotion.follow(frame.stream.floats)
    if (!closedForm && config.sort !== 'depth') this.sendStream()
    this.sendHistory()
    this.count = frame.count
  }

  /** Just before a draw. `toWorld` is the field's matrix. */
  sortFor(camera: Camera, toWorld: Matrix4): void {
    const { field, frame } = this
    if (field.config.sort !== 'depth' || field.remote || camera === this.sortedFor) return
    this.sortedFor = camera
    toView.copy(camera.matrixWorldInverse)
    sortByDepth(frame.stream, frame.bounds.local ? toView.multiply(toWorld) : toView)
    this.sendStream()
  }

  dispose(): void {
    this.ownRecords.dispose()
    this.ownMotion.dispose()
    this.history.dispose()
  }

  private sendStream(): void {
    const { count, stride } = this.frame.stream
    this.ownMotion.send(0, count * stride)
  }

  private sendNewest(mirror: Mirror, column: Column, fresh: number): void {
    const { pool } = this.field
    const count = mirror.follow(column.floats) ? pool.span : fresh
    if (count === 0) return
    const first = pool.slotAt(pool.span - count)
    const unbroken = Math.min(count, pool.slots - first)
    mirror.send(first * STRIDE, unbroken * STRIDE)
    mirror.send(0, (count - unbroken) * STRIDE)
  }

  private sendHistory(): void {
    const { trail, pool } = this.field
    if (!trail) return this.history.dispose()
    const { planes, floats } = trail.column
    const changed = this.history.follow(floats) ? planes : this.frame.trail.changed
    for (let ago = 0; ago < changed; ago++)
      this.history.send(4 * pool.slots * ((trail.newest + planes - ago) % planes), 4 * pool.slots)
  }
}
