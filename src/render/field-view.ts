import type { Camera, InstancedMesh, Scene } from 'three'
import type { Backend } from '../simulation/backend.js'
import type { Field } from '../simulation/field.js'
import type { SimulationKit } from '../simulation/settings.js'

/** What a view may ask of the component that holds it. */
export interface ViewHost {
  /** Tells the user, once for each distinct message. */
  report(error: unknown): void
  /** Asks for a frame, under `frameloop="demand"`. */
  invalidate(): void
}

/** Draws one field. Making one acquires nothing, since React may throw it away unmounted. */
export interface FieldView {
  /** The same object for the view's whole life. Its `matrixWorld` is the field's. */
  readonly mesh: InstancedMesh
  /** Whether the picture changes with time even while no particle moves, ages or turns. */
  readonly animated: boolean
  /** Whether the field's bounds lay outside every camera that the scene was last drawn with. */
  readonly offScreen: boolean
  /** Once a frame, after the field's steps and before the scene is drawn. It reads `field.config` afresh. */
  update(renderer: unknown, scene: Scene, camera: Camera): void
  /** Frees all that it holds on the GPU. A later `update` makes it again, as StrictMode needs. */
  dispose(): void
}

/** All that differs between three's renderers. The components are written once, against this. */
export interface RenderAdapter {
  /** Why it cannot draw with the renderer, if it cannot. */
  refusal(renderer: unknown): string | undefined
  createField(kit: SimulationKit): Field<Backend>
  /** `field` is one that `createField` made. */
  createView(field: Field<Backend>, host: ViewHost): FieldView
}
