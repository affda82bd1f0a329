import type { WebGPURenderer } from 'three/webgpu'
import type { Backend, FieldView, ViewHost } from '../render/field-view.js'
import { isMarked } from '../values/leaf.js'
import type { NodeExtension } from './draw/graph.js'
import { NodeView } from './draw/node-view.js'
import { GpuField } from './gpu-field.js'

/** Makes one component's fields and views for a `WebGPURenderer`. */
export class NodeBackend implements Backend {
  /** Whether the component has had a field of its own. */
  draws = false
  private extension?: NodeExtension

  constructor(private readonly renderer: unknown) {}

  extend(extension: NodeExtension | undefined): void {
    this.extension = extension
  }

  refusal(renderer: unknown): string | undefined {
    return isMarked(renderer, 'isWebGPURenderer')
      ? undefined
      : 'this canvas has a WebGLRenderer; give it a WebGPURenderer, or import the components from "r3f-particle-kit"'
  }

  createField(): GpuField {
    return new GpuField(this.renderer as WebGPURenderer)
  }

  createView(field: GpuField, host: ViewHost): FieldView {
    this.draws = true
    return new NodeView(this.renderer as WebGPURenderer, field, host, () => this.extension)
  }
}
