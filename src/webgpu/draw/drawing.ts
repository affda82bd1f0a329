import type { Camera, Material, NodeFrame, Object3D, Texture } from 'three/webgpu'
import type { FlipbookPlan } from '../../render/look/flipbook.js'
import type { GpuField } from '../gpu-field.js'
import { Uniforms } from '../../tsl/uniforms.js'
import type { Supply } from './supply.js'

/** What the uniforms of a particle shader read. */
export interface Drawing {
  readonly field: GpuField
  readonly supply: Supply
  readonly look: { aspect: number; curves?: Texture; sheet?: Texture; flipbook?: FlipbookPlan }
  /** Called before each dial is read, with the scene's `overrideMaterial`. */
  beforeDraw(camera: Camera, override: Material | null): void
}

/** By mesh. Fields that look alike share one shader, which finds its field here. */
export const drawings = /* @__PURE__ */ new WeakMap<Object3D, Drawing>()

export function drawingUniforms(): Uniforms<Drawing> {
  return new Uniforms(({ object, camera, scene }: NodeFrame) => {
    const drawing = drawings.get(object!)!
    drawing.beforeDraw(camera!, scene!.overrideMaterial)
    return drawing
  })
}
