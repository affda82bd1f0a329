import { Matrix4 } from 'three'
import { MAX_TIME } from '../config/limits.js'
import type { GivenConfig, Patch } from '../config/schema.js'
import { EFFECT_KEYS, layersOf, type EffectInput } from '../effects/effect.js'
import type { LayerConfig, ParticleConfig } from '../features/config.js'
import { fullKit as kit } from '../features/full-kit.js'
import type { PresetProp } from '../presets/all.js'
import { Budget } from '../simulation/budget.js'
import type { Listeners } from '../simulation/events/particle-event.js'
import { Field, type AnyField } from '../simulation/field.js'
import { readPlayOptions } from '../simulation/plays/options.js'
import type { PlaySource } from '../simulation/plays/play-source.js'
import { Play } from '../simulation/plays/play.js'
import { Scheduler } from '../simulation/scheduler.js'
import { checkArrays } from '../simulation/snapshot.js'
import { notOneOf, refuse } from '../values/error.js'
import { number } from '../values/numbers.js'
import { read } from '../values/structure.js'
import { EffectControls } from './effect-controls.js'
import { FieldControls } from './field-controls.js'
import type { Controls, ParticleHandle } from './handle.js'
import { afterSet, merge, TunedConfig, type Layers } from './tuned-config.js'

/** Particles with no React, DOM or renderer. */
export interface Simulation extends ParticleHandle {
  /** Runs all of `dt` seconds, in sub-steps. A negative `dt` runs none. */
  step(dt: number): void
  /** One layer of the effect. */
  layer(name: string): ParticleHandle<LayerConfig>
}

export interface SimulationEvents extends Listeners {
  /** The last particle has died and no more will be born. */
  onComplete?: () => void
}

/** One field, and what it is configured from. */
interface Layer {
  name?: string
  field: Field
  tuned: TunedConfig
}

const dtSchema = number({ max: MAX_TIME })

const check = (layers: Layers): void => void kit.resolve(merge(layers))

function rethrow(error: unknown): never {
  throw error
}

/** What is written for each layer, as a component would write it. */
function writtenFor(data: Patch, name?: string): { name?: string; written: Patch }[] {
  if (!Object.hasOwn(data, 'layers')) return [{ name, written: name ? { ...data, name: undefined } : data }]
  const only = (ofEffect: boolean): Patch =>
    Object.fromEntries(Object.entries(data).filter(([key]) => EFFECT_KEYS.includes(key) === ofEffect))
  return layersOf(kit, only(true)).map(({ name: layer, ...preset }) => ({
    name: layer,
    written: { ...only(false), preset },
  }))
}

/**
 * A simulation of one config, or of all the layers of an effect; config beside `layers` is laid over each, as the
 * props of an `<Effect>` are. It throws a `ParticleConfigError` for a bad config. What a callback throws comes out of
 * the call that set it off, after that call has run in full.
 */
export function createSimulation(
  config: ParticleConfig & SimulationEvents & ((PresetProp & { name?: string }) | EffectInput) = {},
): Simulation {
  if (typeof config !== 'object' || !config || Array.isArray(config)) kit.read(config)
  const scheduler = new Scheduler()
  const errors: unknown[] = []
  const { onCollide, onDeath, onComplete, ...data } = config
  const layered = Object.hasOwn(data, 'layers')

  const configure = ({ field, tuned }: Layer): void => {
    const given = merge(tuned.layers!)
    field.configure(kit.resolve(given, field.config))
    field.own.configure(field.config, given)
    scheduler.review(field)
  }
  const fields: Field[] = []
  const budget = new Budget<AnyField>(() => fields)
  const layers = writtenFor(data, (data as { name?: string }).name).map(({ name, written }, index) => {
    const layer = { name, field: new Field(kit), tuned: new TunedConfig(kit, rethrow, layered) }
    layer.tuned.index = index
    layer.tuned.write(written, [])
    layer.field.attachTo({
      matrixWorld: new Matrix4(),
      budget,
      onError: (error) => errors.length || errors.push(error),
    })
    layer.field.listen({ onCollide, onDeath })
    fields.push(layer.field)
    budget.distrustsTime ||= layered && layer.tuned.layers!.preset.time !== undefined
    configure(layer)
    scheduler.add(layer.field, { effect: scheduler, layer: name })
    return layer
  })
  const controls = layered ? new EffectControls(fields, scheduler) : new FieldControls(fields[0], scheduler)

  let complete = false
  const run = <Result>(action: () => Result, rearm = false): Result => {
    const result = action()
    const was = complete
    complete = (was && !rearm) || controls.complete
    if (complete && !was) onComplete?.()
    if (errors.length > 0) throw errors.pop()
    return result
  }
  const settle = (): void => scheduler.advance(0)
  run(settle)

  const handleOf = (target: Controls, set: (patch: unknown) => void): ParticleHandle => ({
    spawn(options) {
      const play = new Play<PlaySource>(readPlayOptions(kit, options))
      target.start(play)
      return play.handle
    },
    emit: (count, overrides) => run(() => target.emit(count, overrides)),
    kill: (id) => run(() => target.kill(id)),
    set(patch) {
      set(patch)
      if (!scheduler.running) run(settle, true)
    },
    play: () => run(() => (target.play(), settle()), true),
    restart: () => run(() => (target.restart(), settle()), true),
    seek: (time) => run(() => target.seek(time), true),
    pause: () => target.pause(),
    stop: () => target.stop(),
    clearParticles: () => target.clearParticles(),
    read: (arrays) => (checkArrays(arrays), target.read(arrays, 0)),
    snapshot: () => target.snapshot(),
    snapshotAsync: () => target.snapshotAsync(),
    get alive() {
      return target.alive
    },
  })

  const handles = layers.map((layer, index) =>
    handleOf(new FieldControls(layer.field, scheduler, layer.field.own, index), (patch) => {
      layer.tuned.set(patch, check)
      layer.field.afterStep(() => configure(layer))
    }),
  )
  let sharedSet: GivenConfig = {}
  const whole = handleOf(controls, (patch) => {
    const next = afterSet(kit, sharedSet, patch)
    for (const commit of layers.map(({ tuned }) => tuned.prepareSet({ sharedSet: next }, check))) commit()
    sharedSet = next
    for (const layer of layers) layer.field.afterStep(() => configure(layer))
  })
  const names = layers.flatMap(({ name }) => name ?? [])

  return Object.assign(whole, {
    step(dt: number) {
      const seconds = Math.max(0, read(dtSchema, dt, 'dt'))
      run(() => scheduler.advance(seconds))
    },
    layer: (name: string) =>
      handles[names.indexOf(name)] ?? refuse('layer', name, notOneOf(name, 'a layer', names)),
  })
}
