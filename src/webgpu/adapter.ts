import type { WebGPURenderer } from 'three/webgpu'
import type { FieldView, RenderAdapter, ViewHost } from '../render/field-view.js'
import type { Backend } from '../simulation/backend.js'
import { Field } from '../simulation/field.js'
import type { SimulationKit } from '../simulation/settings.js'
import { isMarked } from '../values/leaf.js'
import type { NodeExtension } from './draw/graph.js'
import { NodeView } from './draw/node-view.js'
import { GpuSelector } from './selector.js'

const selectors = new WeakMap<object, GpuSelector>()

/** Makes one component's fields and views for a `WebGPURenderer`. */
export class WebGPUAdapter implements RenderAdapter {
  readonly entry = 'webgpu'
  /** Whether the component has had a field of its own. */
  draws = false
  private extension?: NodeExtension

  constructor(private readonly renderer: WebGPURenderer) {}

  extend(extension: NodeExtension | undefined): void {
    this.extension = extension
  }

  refusal(renderer: unknown): string | undefined {
    return isMarked(renderer, 'isWebGPURenderer')
      ? undefined
      : 'this canvas has a WebGLRenderer; give it a WebGPURenderer, or import the components from "r3f-particle-kit"'
  }

  createField(kit: SimulationKit): Field<Backend> {
    return new Field<Backend>(kit, (field) =>
      selectors.set(field, new GpuSelector(this.renderer, field)).get(field)!,
    )
  }

  createView(field: Field<Backend>, host: ViewHost): FieldView {
    this.draws = true
    return new NodeView(this.renderer, field, host, () => this.extension, selectors.get(field)!)
  }
}
