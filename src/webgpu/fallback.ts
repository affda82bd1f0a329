import type { WebGPURenderer } from 'three/webgpu'
import type { ResolvedConfig } from '../config/schema.js'
import type { FieldContext } from '../simulation/backend.js'
import type { SpawnParams } from '../simulation/birth/spawn-params.js'
import { whyNoStorage } from './device.js'
import { deviceOf } from './three-internals.js'
import { twinsOf } from './twins.js'

/** What the birth kernel binds, which is the most of any. */
const COMPUTE_BUFFERS = 6
/** Each brings a few uniforms and its own stretch of shader. */
const MAX_FORCES_AND_COLLIDERS = 64

export const isKilling = ({ colliders }: ResolvedConfig): boolean =>
  colliders.some(({ response }) => response === 'kill')

/** Why the GPU cannot give births from a shape; undefined if it can. */
export function shapeReason({ config, sampler, shapeFeature }: SpawnParams): string | undefined {
  if (!twinsOf(shapeFeature).shape) return `shape is a "${config.shape.type}" shape, which is JavaScript`
  return sampler.cpuOnly && `shape ${sampler.cpuOnly}`
}

function physicsReason({ config, settings: { physics } }: FieldContext): string | undefined {
  const { forces, colliders } = config
  const force = physics.forces.findIndex(({ apply, feature }) => apply && !twinsOf(feature).force)
  if (force >= 0) return `forces[${force}] is a "${forces[force].type}" force, which is JavaScript`
  const collider = colliders.findIndex((_, i) => !twinsOf(physics.colliders[i].feature).collider)
  if (collider >= 0) return `colliders[${collider}] is a "${colliders[collider].type}" collider`
  if (forces.length + colliders.length > MAX_FORCES_AND_COLLIDERS)
    return `there are more than ${MAX_FORCES_AND_COLLIDERS} forces and colliders`
  return undefined
}

function configReason({ kit, config, settings, listening, plays }: FieldContext): string | undefined {
  if (listening.onCollide) return 'onCollide is called for each particle'
  if (listening.onDeath) return 'onDeath is called for each particle'
  if (settings.inherited.length > 0)
    return 'a component above it, such as <SnowCover>, listens for its collisions'
  for (const { cpuOnly } of kit.features) {
    const reason = cpuOnly?.(config as never, plays.used)
    if (reason) return reason
  }
  for (const { name, stepped, speedLimit } of kit.features) {
    const twins = twinsOf(name)
    if (
      (!twins.afterMove && stepped?.(config as never)) ||
      (!twins.speedLimit && speedLimit?.(config as never))
    )
      return `${name} is JavaScript`
  }
  if (config.sleepOffScreen) return 'sleepOffScreen needs the bounds of the particles'
  if (config.overflow === 'soft') return 'overflow="soft" needs the exact number alive at each birth'
  return undefined
}

function sourceReason({ sources, config }: FieldContext): string | undefined {
  const byAge = 'sort' in config && config.sort === 'age'
  for (const source of sources) {
    if (!source) continue
    const { count, rate, rateOverDistance, bursts, lifetime } = source.config
    const endless = lifetime[1] === Infinity
    const flows = rate[1] > 0 || rateOverDistance > 0 || bursts.length > 0
    const ofShape = shapeReason(source.params)
    if (ofShape) return ofShape
    if (source.params.overDuration?.births) return 'overDuration changes birth values, and not only the rate'
    if (endless && (flows || !source.hasCount) && isKilling(config))
      return 'with a "kill" collider and a lifetime of Infinity, only the CPU can tell when a slot is free'
    if (count > 0 && byAge && (flows || !endless || isKilling(config)))
      return 'sort="age" cannot order a count, whose members are replaced where they lie'
  }
  return undefined
}

function deviceReason(renderer: WebGPURenderer): string | undefined {
  if (deviceOf(renderer)!.limits.maxStorageBuffersPerShaderStage >= COMPUTE_BUFFERS) return undefined
  return `the device's maxStorageBuffersPerShaderStage is below ${COMPUTE_BUFFERS}`
}

/**
 * Why a field that asks for the GPU must run on the CPU, naming the prop; undefined if it need not.
 * `refusedShape` is the `shapeReason` of a shape that it has been asked to give births from.
 */
export function fallbackReason(
  field: FieldContext,
  renderer: WebGPURenderer,
  refusedShape?: string,
): string | undefined {
  const ofField = physicsReason(field) ?? configReason(field) ?? field.cpuReason ?? sourceReason(field)
  return ofField ?? refusedShape ?? whyNoStorage(renderer) ?? deviceReason(renderer)
}
