import { Field } from '../simulation/field.js'
import { isMarked } from '../values/leaf.js'
import type { Backend } from './field-view.js'
import { WebGLView } from './webgl/webgl-view.js'

export const webglBackend: Backend = {
  refusal: (renderer) =>
    isMarked(renderer, 'isWebGPURenderer')
      ? 'this canvas has a WebGPURenderer; import the components from "r3f-particle-kit/webgpu"'
      : undefined,
  createField: () => new Field(),
  createView: (field, host) => new WebGLView(field, host),
}
