import { Euler, Frustum, Matrix4, Vector3, type Object3D } from 'three'
import type { GivenConfig, ResolvedConfig } from '../../config/schema.js'
import { Defaults } from '../../render/defaults.js'
import { merge, type Layers, type TunedConfig } from '../../playback/tuned-config.js'
import type { FieldView, ViewHost } from '../../render/field-view.js'
import { InheritedLayers } from '../../render/particles/inherited-layers.js'
import { isChanging } from '../../simulation/activity.js'
import type { Source } from '../../simulation/birth/source.js'
import type { Budget } from '../../simulation/budget.js'
import type { Listeners } from '../../simulation/events/particle-event.js'
import type { AnyField } from '../../simulation/field.js'
import type { Screen } from '../../simulation/motion/space.js'
import type { Address } from '../../simulation/scheduler.js'
import { QUALITY_LIMITS, TIME_SCALE_LIMITS, type ParticleState } from '../../store/store.js'
import { readNumber } from '../../values/numbers.js'
import { keepSame, same } from '../../values/same.js'
import type { NodeContext } from './context.js'
import { holdsStill } from './reduced-motion.js'

/** The component that a field belongs to. */
export interface HostOwner extends ViewHost {
  readonly context: NodeContext
  readonly listeners: Listeners
  readonly screen: Screen
  readonly budget?: Budget<AnyField>
  /** The field has taken a new config. */
  changed(): void
}

/** What the field's own source runs: all the emission, only the `count`, or nothing but `emit`. */
export type Role = 'emitter' | 'field' | 'parent'

/** Forces may be about to move a particle that is still for an instant, so stillness must last this many seconds. */
const SETTLING_TIME = 0.1

/** What a field's mesh takes from its anchor, besides its layers. */
const DRAWING_KEYS = ['renderOrder', 'frustumCulled', 'castShadow', 'receiveShadow'] as const

const frustum = new Frustum()
const projection = new Matrix4()
const origin = new Vector3()

/** The host of each field, for an emitter that finds the field by its name or its mesh. */
export const hosts = new WeakMap<object, FieldHost>()

/** Whether a `time` holds the field's clock: its own, or that of a field that emits into it. */
const isTimed = (field: AnyField): boolean => hasTime(field) || field.upstream.some(hasTime)
const hasTime = ({ config }: AnyField): boolean => config.time !== undefined

/** A field and its view inside a component: it keeps them configured, placed and drawn. */
export class FieldHost {
  readonly field: AnyField
  view: FieldView
  /** The layers that the field now runs, from which its emitters take their defaults. */
  layers?: Layers
  /** Replaced only when something has changed that its emitters take from it. */
  handedDown?: object
  role: Role = 'emitter'
  /** Whether another component's emitter has ever fed it. */
  fed = false
  /** Sources whose emitters have unmounted. They stay until the next frame, as StrictMode mounts again at once. */
  readonly leaving = new Set<Source>()
  private tried?: Layers
  private triedRole?: Role
  private state?: ParticleState
  private speed = 1
  private stillFor = 0
  private address?: Address
  private layerMatrix?: Matrix4
  private layerVisible = true
  private lastEmission?: ResolvedConfig
  private drawing?: Defaults<Object3D>

  /** `anchor` is the object whose place and drawing settings the field takes, where that is not its own mesh. */
  constructor(
    readonly node: HostOwner,
    readonly tuned: TunedConfig,
    private readonly anchor?: Object3D,
  ) {
    const { adapter, kit } = node.context
    const field = (this.field = adapter.createField(kit))
    this.view = this.addView()
    field.attachTo({
      matrixWorld: (anchor ?? this.view.mesh).matrixWorld,
      budget: node.budget,
      onError: node.report,
    })
    field.space.view.screen = node.screen
    hosts.set(field, this)
  }

  /** Draws the same field with a new mesh. Only for a host with an anchor, whose mesh is no component's ref. */
  renewView(): void {
    this.view.dispose()
    this.view.mesh.removeFromParent()
    this.view = this.addView()
    this.layerMatrix = undefined
    this.layerVisible = true
    this.placeLayer()
  }

  /** Puts the field in the scheduler, or gives it a new address there. */
  enter(address: Address): void {
    if (this.address === (this.address = keepSame(this.address, address))) return
    this.node.context.scheduler.add(this.field, { ...address, object: this.anchor ?? this.view.mesh })
  }

  leave(): void {
    this.address = undefined
    this.node.context.scheduler.remove(this.field)
    this.view.dispose()
  }

  /** Leaves for good, while its component stays. */
  discard(): void {
    this.leave()
    this.view.mesh.removeFromParent()
    this.field.plays.reset()
  }

  /** Throws if the field, or an emitter that feeds it, could not run with these as the layers of `owner`. */
  check(layers: Layers, owner: TunedConfig): void {
    this.field.kit.resolve(owner === this.tuned ? merge(layers) : this.emissionFor(layers))
  }

  /** Throws for a bad patch, having changed nothing. `owner` is the field's config or that of an emitter that feeds it. */
  set(patch: unknown, owner = this.tuned): void {
    owner.set(patch, (layers) => this.check(layers, owner))
  }

  /** What an emitter with these layers is given: presets, then props, then overrides, the emitter's over the field's. */
  emissionFor(emitter: Layers): GivenConfig {
    // With the field's forces, so that a mass too light for its springs is refused.
    const merged: Record<string, unknown> = { forces: this.field.config.forces }
    for (const layer of ['preset', 'props', 'tuned'] as const) {
      for (const key of this.field.kit.emitterKeys) {
        const handedDown = key === 'count' && this.role !== 'parent' ? undefined : this.layers?.[layer][key]
        const value = emitter[layer][key] ?? handedDown
        if (value !== undefined) merged[key] = value
      }
    }
    return merged
  }

  /** Emitters that are alike get the very same config, so a frame of hundreds has far less memory to visit. */
  resolveEmission(given: GivenConfig, previous: ResolvedConfig): ResolvedConfig {
    const config = this.field.kit.resolve(given, previous)
    if (config === previous) return config
    if (!same(config, this.lastEmission)) this.lastEmission = config
    return this.lastEmission!
  }

  /** Takes in whatever has changed: props, overrides, the store's global values, and where the field stands. */
  sync(inFrame: boolean): void {
    const { field, node } = this
    const { store, inherited, scheduler } = node.context
    const state = store.getState()
    if (state !== this.state) {
      this.state = state
      // `setState` goes round the setters' checks.
      this.speed = state.paused ? 0 : (readNumber(state.timeScale, TIME_SCALE_LIMITS) ?? 1)
      field.setQuality(readNumber(state.quality, QUALITY_LIMITS) ?? 1)
    }
    scheduler.place(this.anchor ?? this.view.mesh, inFrame)
    this.refreshConfig()
    field.configure(field.config, inherited)
    field.listen(node.listeners)
    if (inFrame) this.startFrame(state)
  }

  refreshConfig(): void {
    const { tuned } = this
    tuned.sync(this.node.context.store.getState().overrides)
    if (tuned.layers && (tuned.layers !== this.tried || this.role !== this.triedRole))
      this.configure(tuned.layers)
  }

  draw(): void {
    const { anchor, view } = this
    const { gl, scene, camera, frameloop, previousRoot } = this.node.context.root.getState()
    if (anchor) this.drawing!.follow(anchor)
    // A portal's scene may be drawn only once, into a texture.
    view.update(gl, scene, camera, previousRoot ? 'never' : frameloop)
  }

  wantsFrame(dt: number): boolean {
    const { field, view } = this
    if (field.frozen || isTimed(field)) return false
    const changing = isChanging(field) || (view.animated && field.backend.occupied)
    const forced = field.backend.occupied && field.config.forces.length > 0
    this.stillFor = changing ? 0 : this.stillFor + dt
    if (changing || (forced && this.stillFor < SETTLING_TIME + (field.config.timestep ?? 0))) return true
    this.stillFor = 0
    return false
  }

  private addView(): FieldView {
    const view = this.node.context.adapter.createView(this.field, this.node)
    hosts.set(view.mesh, this)
    if (!this.anchor) return view
    this.anchor.add(view.mesh)
    view.mesh.layers = new InheritedLayers(this.anchor)
    this.drawing = new Defaults<Object3D>(view.mesh, DRAWING_KEYS)
    return view
  }

  private configure(layers: Layers): void {
    const { field, role } = this
    this.tried = layers
    this.triedRole = role
    try {
      const given = merge(layers)
      const config = this.field.kit.resolve(given, field.config)
      const silenced: Partial<ResolvedConfig> = {
        rate: [0, 0],
        rateOverDistance: 0,
        bursts: [],
        count: role === 'field' ? config.count : 0,
      }
      field.configure(config)
      this.node.context.scheduler.review(field)
      field.own.configure(
        keepSame(field.own.config, role === 'emitter' ? config : { ...config, ...silenced }),
        given,
      )
      this.layers = { ...layers }
      this.handedDown = keepSame(this.handedDown, this.describeHandedDown(layers))
      this.placeLayer()
      this.node.changed()
    } catch (error) {
      this.node.report(error)
    }
  }

  /** All that an emitter's config, its checks and its warnings depend on. */
  private describeHandedDown(layers: Layers): object {
    const { kit, config, settings } = this.field
    const pick = (layer: GivenConfig): unknown[] => kit.emitterKeys.map((key) => layer[key])
    return {
      layers: Object.values(layers).map(pick),
      role: this.role,
      stiffness: settings.physics.stiffness,
      warnings: kit.warnings({ ...config, lifetime: [Infinity, Infinity], count: Infinity }),
    }
  }

  private startFrame(state: ParticleState): void {
    const { field } = this
    if (this.leaving.size > 0) this.removeLeaving()
    const held = state.respectReducedMotion && holdsStill(field)
    field.clock.speed = held || (field.config.sleepOffScreen && this.outOfSight()) ? 0 : this.speed
  }

  /** Their plays stop with them. */
  private removeLeaving(): void {
    const { field, leaving } = this
    field.plays.forEach((source) => leaving.has(source.emitter) && source.stop())
    field.removeSources([...leaving])
    leaving.clear()
  }

  private outOfSight(): boolean {
    const { field } = this
    if (!this.view.offScreen || !field.backend.occupied) return false
    const { camera } = this.node.context.root.getState()
    frustum.setFromProjectionMatrix(
      projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
      camera.coordinateSystem,
    )
    for (let i = this.role === 'parent' ? 1 : 0; i < field.sources.length; i++) {
      const source = field.sources[i]
      if (source && frustum.containsPoint(origin.setFromMatrixPosition(source.matrixWorld))) return false
    }
    return true
  }

  /** Gives the mesh its layer's place within the effect, and its `visible`. */
  private placeLayer(): void {
    const { visible = true } = this.field.config
    if (visible !== this.layerVisible) this.view.mesh.visible = this.layerVisible = visible
    const { layerMatrix } = this.field
    if (layerMatrix === this.layerMatrix) return
    const { position, quaternion, scale } = this.view.mesh
    const { config } = this.field
    this.layerMatrix = layerMatrix
    position.fromArray(config.position ?? [0, 0, 0])
    quaternion.setFromEuler(new Euler(...(config.rotation ?? [0, 0, 0])))
    scale.fromArray(config.scale ?? [1, 1, 1])
  }
}
