import type { RootStore } from '@react-three/fiber'
import type { RenderAdapter } from '../../render/field-view.js'
import type { InheritedCollider, SimulationKit } from '../../simulation/settings.js'
import type { ParticleStore } from '../../store/store.js'
import type { CanvasScheduler } from './canvas-scheduler.js'

/** All that a component takes from its entry point and from the tree above it. */
export interface NodeContext {
  kit: SimulationKit
  adapter: RenderAdapter
  /** The canvas's store or, inside a portal, the portal's. */
  root: RootStore
  scheduler: CanvasScheduler
  store: ParticleStore
  inherited: readonly InheritedCollider[]
}
