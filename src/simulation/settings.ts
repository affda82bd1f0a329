import type { Kit } from '../config/kit.js'
import type { ColliderConfig, KindConfig, ResolvedConfig } from '../config/schema.js'
import type { Vec3 } from '../values/numbers.js'
import { same } from '../values/same.js'
import type { CollisionEvent } from './events/particle-event.js'
import type { SimulationFeature } from './feature.js'
import type { LinearLaw } from './motion/force.js'
import { Physics, type ActiveForce } from './motion/physics.js'
import type { Follower } from './motion/space.js'
import type { Attribute } from './pool/attributes.js'

export type SimulationKit = Kit<SimulationFeature>

/** A collider that something above the field in the scene adds to it, and whose hits it hears of. */
export interface InheritedCollider {
  /** The field's own kit may not have it. */
  feature: SimulationFeature
  config: ColliderConfig
  onCollide: (event: CollisionEvent) => void
}

/** A field's config, and what follows from it. A change makes a new one, in which the rest keeps its identity. */
export interface Settings {
  readonly config: ResolvedConfig
  readonly inherited: readonly InheritedCollider[]
  readonly physics: Physics
  /** The law, while the backend holds each particle's launch and not its present state. */
  readonly closedForm?: LinearLaw
  readonly followsCamera: boolean
  /** The columns that its forces and its features ask for. */
  readonly attributes: readonly Attribute[]
  /** Whether an emitter has stood at a tilt for which a pass may have no closed form. It then stays so. */
  readonly tilted: boolean
}

/** A feature with a pass, and what that pass depends on. */
type Described = [feature: SimulationFeature, description: object]

function createPhysics(
  kit: SimulationKit,
  config: ResolvedConfig,
  inherited: readonly InheritedCollider[],
  speedLimit: Physics['speedLimit'],
  described: Described[],
  tilted: boolean,
): Physics {
  const followers: Follower[] = []
  const movable = <Config extends KindConfig>(own: Config): Config => {
    const { follow, position: rest = [0, 0, 0] } = own
    if (!follow) return own
    const position: Vec3 = [...rest]
    followers.push({ position, rest, follow })
    return { ...own, position }
  }
  const forces = config.forces.map(movable).map((own, index) => {
    const { name, force } = kit.featureOf('force', own)
    const plain: ActiveForce = { ...force!.create(own as never), feature: name, config: own }
    return kit.features.reduce((made, feature) => feature.refineForce?.(made, index) ?? made, plain)
  })
  const passes = described.map(([{ name, pass }, description]) => ({
    ...pass!.create(description as never, new Physics(forces).linear, tilted),
    feature: name,
    config: description,
  }))
  const listed = [
    ...config.colliders.map((own) => ({ feature: kit.featureOf('collider', own), config: own })),
    ...inherited,
  ]
  const colliders = listed.map(({ feature, config: given }) => {
    const own = movable(given)
    const restitution = own.restitution ?? (own.response === 'reverse' ? 1 : 0.5)
    return {
      feature: feature.name,
      config: own,
      surface: feature.collider!.create(own as never),
      restitution,
    }
  })
  const solving = listed[0]?.feature ?? (speedLimit && kit.features.find((feature) => feature.speedLimit))
  return new Physics(
    forces,
    colliders,
    followers,
    speedLimit,
    solving?.createSolver!(colliders, speedLimit),
    passes,
  )
}

export function createSettings(
  kit: SimulationKit,
  config: ResolvedConfig,
  inherited: readonly InheritedCollider[],
  before?: Settings,
  tilted = before?.tilted ?? false,
): Settings {
  const hasColliders = config.colliders.length + inherited.length > 0
  const described = kit.having('pass').flatMap((feature): Described[] => {
    const description = feature.pass!.describe(config as never, hasColliders)
    return description ? [[feature, description]] : []
  })
  const speedLimit = kit
    .having('speedLimit')
    .map((feature) => feature.speedLimit!(config as never))
    .find(Boolean)
  const kept =
    inherited === before?.inherited &&
    config.forces === before.config.forces &&
    config.colliders === before.config.colliders &&
    same(speedLimit, before.physics.speedLimit) &&
    tilted === before.tilted &&
    same(
      described.map(([, description]) => description),
      before.physics.passes.map((pass) => pass.config),
    )
  const physics = kept ? before.physics : createPhysics(kit, config, inherited, speedLimit, described, tilted)
  const stepped = kit.having('stepped').some((feature) => feature.stepped!(config as never))
  const closedForm = config.closedForm && physics.steady && !stepped ? physics.linear : undefined
  const followsCamera = kit.having('followsCamera').some((feature) => feature.followsCamera!(config as never))
  const attributes = [
    ...physics.forces.flatMap((force) => force.attributes ?? []),
    ...kit.having('attributes').flatMap((feature) => feature.attributes!(config as never) ?? []),
  ]
  return { config, inherited, physics, closedForm, tilted, followsCamera, attributes }
}
