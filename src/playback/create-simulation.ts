import { Matrix4 } from 'three'
import { MAX_TIME } from '../config/limits.js'
import type { GivenConfig } from '../config/schema.js'
import { layerConfig, readEffect, type EffectConfig } from '../effects/effect.js'
import type { ParticleConfig } from '../features/config.js'
import { fullKit as kit } from '../features/full-kit.js'
import type { PresetProp } from '../presets/all.js'
import type { Listeners } from '../simulation/events/particle-event.js'
import { Field } from '../simulation/field.js'
import { Scheduler } from '../simulation/scheduler.js'
import { number } from '../values/numbers.js'
import { read } from '../values/structure.js'
import { EffectControls } from './effect-controls.js'
import { FieldControls, type Controls, type ParticleHandle } from './handle.js'

/** Particles with no React, DOM or renderer. */
export interface Simulation extends ParticleHandle {
  /** Runs all of `dt` seconds, in sub-steps. A negative `dt` runs none. */
  step(dt: number): void
}

export interface SimulationEvents extends Listeners {
  /** The last particle has died and no more will be born. */
  onComplete?: () => void
}

const dtSchema = number({ max: MAX_TIME })

/**
 * A simulation of one config, or of all the layers of an effect. It throws a `ParticleConfigError` for a bad
 * config. What a callback throws comes out of the call that set it off, after that call has run in full.
 */
export function createSimulation(
  config: (ParticleConfig & PresetProp & SimulationEvents & { name?: string }) | EffectConfig = {},
): Simulation {
  const scheduler = new Scheduler()
  const errors: unknown[] = []
  const { onCollide, onDeath, onComplete, name } = (config ?? {}) as SimulationEvents & { name?: string }
  const addField = (given: GivenConfig, layer?: string): Field => {
    const field = new Field(kit)
    const resolved = kit.resolve(given)
    field.attachTo({ matrixWorld: new Matrix4(), onError: (error) => errors.length || errors.push(error) })
    field.listen({ onCollide, onDeath })
    field.configure(resolved)
    field.own.configure(resolved, given)
    scheduler.add(field, { effect: scheduler, layer })
    return field
  }

  const data =
    config && typeof config === 'object' && !Array.isArray(config)
      ? { ...config, onCollide: undefined, onDeath: undefined, onComplete: undefined }
      : config
  const controls: Controls =
    data && Object.hasOwn(data, 'layers')
      ? new EffectControls(
          readEffect(kit, data).layers.map((layer) => addField(layerConfig(kit, layer), layer.name)),
          scheduler,
        )
      : new FieldControls(
          addField(kit.readWithPreset(name ? { ...data, name: undefined } : data), name),
          scheduler,
        )

  let complete = false
  const run = (action: () => void, rearm = false): void => {
    action()
    const was = complete
    complete = (was && !rearm) || controls.complete
    if (complete && !was) onComplete?.()
    if (errors.length > 0) throw errors.pop()
  }
  const settle = (): void => scheduler.advance(0)
  run(settle)

  return {
    step(dt) {
      const seconds = Math.max(0, read(dtSchema, dt, 'dt'))
      run(() => scheduler.advance(seconds))
    },
    emit: (count, overrides) => run(() => controls.emit(count, overrides)),
    play: () => run(() => (controls.play(), settle()), true),
    restart: () => run(() => (controls.restart(), settle()), true),
    seek: (time) => run(() => controls.seek(time), true),
    pause: () => controls.pause(),
    stop: () => controls.stop(),
    clearParticles: () => controls.clearParticles(),
    snapshot: () => controls.snapshot(),
    snapshotAsync: () => controls.snapshotAsync(),
    get alive() {
      return controls.alive
    },
  }
}
