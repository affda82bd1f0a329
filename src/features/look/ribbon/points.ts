import { Matrix4 } from 'three'
import type { DataBuffer } from '../../../render/particles/data-buffer.js'
import type { FieldBounds } from '../../../render/particles/field-bounds.js'
import type { CpuBackend } from '../../../simulation/cpu-backend.js'
import { transform } from '../../../simulation/motion/space.js'
import { emptyBox, widenBox } from '../strip/box.js'
import { StripOrder, type Joined } from './order.js'
import { FRAME, LAID, type RibbonStrips } from './strips.js'

// A point is four texels: x, y, z and the slot; vx, vy, vz and the seconds by which it is older than its particle; the
// emitter's x and its share of the way to the tail; the picture's u, and the numbers of its strip's first and last.
export const TEXELS = 4
const FLOATS = 4 * TEXELS
const SLOT = 3
const VELOCITY = 4
const OLDER = 7
const AXIS = 8
const SHARE = 11
const ALONG = 12
const FIRST = 13
const LAST = 14

interface Settings extends Joined {
  readonly segments: number
  readonly tile: number
}

const box = /* @__PURE__ */ new Float64Array(6)
const frame = /* @__PURE__ */ new Matrix4()

/** The points of a field's ribbons, one strip after another and each from its head. An instance joins one to the next. */
export class RibbonPoints {
  count = 0
  floats = new Float32Array()
  private readonly order = new StripOrder()

  constructor(readonly buffer: DataBuffer) {}

  update(backend: CpuBackend, settings: Settings, bounds: FieldBounds): void {
    const { pool } = backend
    const { order, buffer } = this
    const { segments } = settings
    if (this.floats.length !== FLOATS * segments * pool.slots)
      this.floats = new Float32Array(FLOATS * segments * pool.slots)
    order.sort(pool, settings)
    emptyBox(box, 0)
    let points = 0
    for (let strip = 0, start = 0; strip < order.strips; start = order.ends[strip++]) {
      const end = order.ends[strip]
      if (end - start < 2) continue
      const last = points + (end - start - 1) * segments
      for (let i = end - 1, point = points; i >= start; i--, point += segments)
        this.place(backend, order.slots[i], point)
      for (let point = points; segments > 1 && point < last; point += segments)
        this.smooth(pool.columns.birth, point, points, last, segments)
      this.measure(pool.column(LAID)!.floats, points, last, settings)
      points = last + 1
    }
    this.count = Math.max(0, points - 1)
    buffer.resize(this.floats.length / 4)
    buffer.write(0, TEXELS * points, this.floats)
    const strips = backend.module('ribbon') as RibbonStrips
    bounds.include(strips.fieldPath.bound(box, !!pool.column(FRAME)), 0)
  }

  dispose(): void {
    this.buffer.dispose()
  }

  private place({ pool, drawn }: CpuBackend, slot: number, point: number): void {
    const { floats } = this
    const { vx, vy, vz } = pool.columns
    const laid = pool.column(LAID)!.floats
    const frames = pool.column(FRAME)?.floats
    const state = drawn.present(slot, true)
    const at = FLOATS * point
    for (let axis = 0; axis < 3; axis++) {
      floats[at + axis] = state[axis]
      floats[at + AXIS + axis] = laid[4 * slot + axis]
    }
    floats[at + SLOT] = slot
    floats[at + VELOCITY] = vx[slot]
    floats[at + VELOCITY + 1] = vy[slot]
    floats[at + VELOCITY + 2] = vz[slot]
    floats[at + OLDER] = 0
    if (!frames) return
    transform(floats, at, frame.fromArray(frames, 16 * slot), 1)
    transform(floats, at + AXIS, frame, 0)
  }

  /** Fills in the points between one particle's and the next, on a Catmull-Rom curve. Each is drawn as the nearer, at its own age. */
  private smooth(birth: Float32Array, point: number, first: number, last: number, segments: number): void {
    const { floats } = this
    const from = FLOATS * point
    const to = from + FLOATS * segments
    const before = point > first ? from - FLOATS * segments : from
    const after = point + segments < last ? to + FLOATS * segments : to
    const older = birth[floats[from + SLOT] | 0] - birth[floats[to + SLOT] | 0]
    for (let i = 1; i < segments; i++) {
      const at = from + FLOATS * i
      const t = i / segments
      for (let part = 0; part < SHARE; part++) {
        const start = floats[from + part]
        const change = floats[to + part] - start
        const leaving = before === from ? change : (floats[to + part] - floats[before + part]) / 2
        const arriving = after === to ? change : (floats[after + part] - start) / 2
        floats[at + part] =
          start + t * change + t * (1 - t) * ((1 - t) * (leaving - change) - t * (arriving - change))
      }
      floats[at + SLOT] = floats[(t < 0.5 ? from : to) + SLOT]
      floats[at + OLDER] = older * (t < 0.5 ? t : t - 1)
    }
  }

  /** A tiled picture counts from the strip's very first particle, so that it stays put as the tail dies. */
  private measure(laid: Float32Array, first: number, last: number, { tile }: Settings): void {
    const { floats } = this
    let length = 0
    for (let at = FLOATS * first; at <= FLOATS * last; at += FLOATS) {
      let squares = 0
      for (let axis = 0; axis < 3 && at > FLOATS * first; axis++)
        squares += (floats[at + axis] - floats[at - FLOATS + axis]) ** 2
      floats[at + SHARE] = length += Math.sqrt(squares)
      floats[at + FIRST] = first
      floats[at + LAST] = last
      widenBox(box, 0, floats, at)
    }
    const toTail = tile > 0 ? laid[4 * floats[FLOATS * last + SLOT] + 3] % tile : 0
    for (let at = FLOATS * first; at <= FLOATS * last; at += FLOATS) {
      const distance = floats[at + SHARE]
      floats[at + SHARE] = length > 0 ? distance / length : (at / FLOATS - first) / (last - first)
      floats[at + ALONG] = tile > 0 ? (distance - length - toTail) / tile : floats[at + SHARE]
    }
  }
}
