import { stagingIn } from '../../simulation/pool/interleave.js'
import { ParticleConfigError } from '../../values/error.js'

/** Numbers on the GPU that a vertex shader reads by index, four at a time. Four are called a texel here. */
export interface DataBuffer {
  /** Call it in each frame, before `write`. Returns whether the contents are gone, as after a lost context. */
  resize(texels: number): boolean
  /** Copies `count` texels of `source`, from its texel `from` on, to the texel `at`. */
  write(at: number, count: number, source: Float32Array | Uint32Array, from?: number): void
  /** Frees the memory, until the next `resize`. */
  dispose(): void
}

/** Throws unless so many texels fit in the largest texture that a buffer can have on this device. */
export function checkTextureSize(prop: string, texels: number, width: number, height: number): void {
  if (texels <= width * height) return
  const problem = `it needs a texture of ${texels} texels, and this device's largest is ${width} × ${height}`
  throw new ParticleConfigError(prop, `${problem}, so nothing is drawn; make it smaller`)
}

/** Room in which to lay out a part of an upload. All fields share it, so nothing may be left in it. */
export const staging = /* @__PURE__ */ stagingIn(/* @__PURE__ */ new ArrayBuffer(65_536))
