import type { ParticleConfig } from '../../../src/features/config.js'
import { fullKit } from '../../../src/features/full-kit.js'
import { FieldBounds } from '../../../src/render/particles/field-bounds.js'
import { ParticleFrame } from '../../../src/render/particles/particle-frame.js'
import { Field } from '../../../src/simulation/field.js'
import { Scheduler } from '../../../src/simulation/scheduler.js'

/** A running field of square quads, and what a renderer works out from it on each frame. */
export function runField(config: ParticleConfig, stride = 7) {
  const given = fullKit.read(config)
  const resolved = fullKit.resolve(given)
  const scheduler = new Scheduler()
  const field = new Field(fullKit)
  field.configure(resolved)
  field.own.configure(resolved, given)
  scheduler.add(field, { effect: scheduler })
  const { backend } = field
  const frame = new ParticleFrame(Object.assign(new FieldBounds(field), { reach: Math.SQRT1_2, streak: 0 }))
  const update = () => {
    frame.update(backend, field.settings.closedForm, stride)
    frame.bounds.end(backend.pool)
  }
  const step = (seconds: number) => {
    scheduler.advance(seconds)
    update()
  }
  return { field, backend, pool: backend.pool, scheduler, frame, update, step }
}

/** A `DataBuffer` whose contents a test can read. */
export class MemoryBuffer {
  floats = new Float32Array()
  words = new Int32Array()
  written = 0

  resize(texels: number) {
    if (4 * texels === this.floats.length) return false
    this.floats = new Float32Array(4 * texels)
    this.words = new Int32Array(this.floats.buffer)
    return true
  }

  write(at: number, count: number, source: Float32Array | Uint32Array, from = 0) {
    this.words.set(new Int32Array(source.buffer, source.byteOffset + 16 * from, 4 * count), 4 * at)
    this.written += count
  }

  dispose() {
    this.resize(0)
  }
}
