import { readConfig, resolveConfig } from '../../../src/config/resolve.js'
import type { ParticleConfig } from '../../../src/config/schema.js'
import { ParticleFrame } from '../../../src/render/particles/particle-frame.js'
import { Field } from '../../../src/simulation/field.js'
import { Scheduler } from '../../../src/simulation/scheduler.js'

/** A running field, and what a renderer works out from it on each frame. */
export function runField(config: ParticleConfig, stride = 7) {
  const given = readConfig(config)
  const resolved = resolveConfig(given)
  const stage = new Scheduler()
  const field = new Field()
  field.configure(resolved)
  field.own.configure(resolved, given)
  stage.add(field, { effect: stage })
  const frame = new ParticleFrame(field)
  frame.bounds.configure(resolved, 1)
  const step = (seconds: number) => {
    stage.advance(seconds)
    frame.update(stride)
  }
  return { field, stage, frame, step }
}
