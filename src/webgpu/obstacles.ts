import type { WebGPURenderer } from 'three/webgpu'
import type { Field } from '../simulation/field.js'
import { deviceOf, storageObstacle } from './device.js'
import { sweepsOnGpu } from './kernels/colliders.js'
import { runsOnGpu } from './kernels/forces.js'

/** What the birth kernel binds, which is the most of any. */
const COMPUTE_BUFFERS_NEEDED = 6
/** Each brings a few uniforms and its own stretch of shader. */
const MAX_LAWS = 64

export const isKilling = ({ config }: Field): boolean =>
  config.colliders.some(({ response }) => response === 'kill')

function deviceObstacle(renderer: WebGPURenderer): string | undefined {
  if (deviceOf(renderer)!.limits.maxStorageBuffersPerShaderStage < COMPUTE_BUFFERS_NEEDED)
    return `the device's maxStorageBuffersPerShaderStage is below ${COMPUTE_BUFFERS_NEEDED}`
  return undefined
}

function sourceObstacle(field: Field): string | undefined {
  for (const source of field.sources) {
    if (!source) continue
    const { count, rate, rateOverDistance, bursts, lifetime } = source.config
    const endless = lifetime[1] === Infinity
    const flows = rate > 0 || rateOverDistance > 0 || bursts.length > 0
    if (endless && (flows || source.given.count === undefined) && isKilling(field))
      return 'with a "kill" collider and a lifetime of Infinity, only the CPU can tell when a slot is free'
    if (count > 0 && field.config.sort === 'age' && (flows || !endless || isKilling(field)))
      return 'sort="age" cannot order a count, whose members are replaced where they lie'
  }
  return undefined
}

/** Why a field that asks for the GPU must run on the CPU, naming the prop; undefined if it need not. */
export function obstacleTo(field: Field, renderer: WebGPURenderer): string | undefined {
  const { config, events, guests } = field
  const { forces, colliders } = config
  const force = forces.findIndex((each) => !runsOnGpu(each))
  if (force >= 0) return `forces[${force}] is a "${forces[force].type}" force, which is JavaScript`
  const collider = colliders.findIndex((each) => !sweepsOnGpu(each))
  if (collider >= 0) return `colliders[${collider}] is a "${colliders[collider].type}" collider`
  if (forces.length + colliders.length > MAX_LAWS)
    return `there are more than ${MAX_LAWS} forces and colliders`
  if (events.listeners.onCollide) return 'onCollide is called for each particle'
  if (events.listeners.onDeath) return 'onDeath is called for each particle'
  if (guests.length > 0) return 'a component above it, such as <SnowCover>, listens for its collisions'
  if (config.subEmitters.length > 0) return 'subEmitters need to hear of each particle'
  if (config.trail) return 'trail keeps a history of each particle'
  if (config.sort === 'depth') return 'sort="depth" needs every position'
  if (config.sleepOffScreen) return 'sleepOffScreen needs the bounds of the particles'
  if (config.overflow === 'soft') return 'overflow="soft" needs the exact number alive at each birth'
  return sourceObstacle(field) ?? storageObstacle(renderer) ?? deviceObstacle(renderer)
}
