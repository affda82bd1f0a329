import type { Camera, Mesh, Scene } from 'three'
import type { Backend } from '../simulation/backend.js'
import type { Field } from '../simulation/field.js'
import type { SimulationKit } from '../simulation/settings.js'
import type { ParticleMesh } from './particles/particle-mesh.js'

/** The canvas's. Under `never`, no frame goes without the field while its sprite or its shader is being made. */
export type Frameloop = 'always' | 'demand' | 'never'

/** What a view may ask of the component that holds it. */
export interface ViewHost {
  /** Tells the user, once for each distinct message. */
  report(error: unknown): void
  /** Asks for a frame, under `frameloop="demand"`. */
  invalidate(): void
  /** The view has set up the material of one of its meshes. */
  configured?(mesh: Mesh): void
}

/** Draws one field. Making one acquires nothing, since React may throw it away unmounted. */
export interface FieldView {
  /** The same object for the view's whole life. Its `matrixWorld` is the field's. */
  readonly mesh: ParticleMesh
  /** Whether the picture changes with time even while no particle moves, ages or turns. */
  readonly animated: boolean
  /** Whether the field's bounds lay outside every camera that the scene was last drawn with. */
  readonly offScreen: boolean
  /** Once a frame, after the field's steps and before the scene is drawn. It reads `field.config` afresh. */
  update(renderer: unknown, scene: Scene, camera: Camera, frameloop?: Frameloop): void
  /** Whether it has had an `update` since it was made or disposed of. */
  readonly ready: boolean
  /** Has the next `update` set up its materials again. */
  reconfigure(): void
  /** Frees all that it holds on the GPU but its shaders. A later `update` makes it again, as StrictMode needs. */
  dispose(): void
}

/** All that differs between three's renderers. The components are written once, against this. */
export interface RenderAdapter {
  /** The entry point whose components use it; none for the main one. */
  readonly entry?: string
  /** Why it cannot draw with the renderer, if it cannot. */
  refusal(renderer: unknown): string | undefined
  createField(kit: SimulationKit): Field<Backend>
  /** `field` is one that `createField` made. */
  createView(field: Field<Backend>, host: ViewHost): FieldView
}
