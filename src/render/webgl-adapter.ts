import { Field } from '../simulation/field.js'
import { isMarked } from '../values/leaf.js'
import type { RenderAdapter } from './field-view.js'
import { WebGLView } from './webgl/webgl-view.js'

export const webglAdapter: RenderAdapter = {
  refusal: (renderer) =>
    isMarked(renderer, 'isWebGPURenderer')
      ? 'this canvas has a WebGPURenderer; import the components from "r3f-particle-kit/webgpu"'
      : undefined,
  createField: (kit) => new Field(kit),
  createView: (field, host) => new WebGLView(field as Field, host),
}
