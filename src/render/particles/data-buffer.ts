/** Numbers on the GPU that a vertex shader reads by index, four at a time. Four are called a texel here. */
export interface DataBuffer {
  /** Call it in each frame, before `write`. Returns whether the contents are gone, as after a lost context. */
  resize(texels: number): boolean
  /** Copies `count` texels of `source`, from its texel `from` on, to the texel `at`. */
  write(at: number, count: number, source: Float32Array | Uint32Array, from?: number): void
  /** Frees the memory, until the next `resize`. */
  dispose(): void
}

/** Room in which to lay out a part of an upload. All fields share it, so nothing may be left in it. */
export const staging = /* @__PURE__ */ (() => {
  const words = new Int32Array(16_384)
  return { words, floats: new Float32Array(words.buffer), uints: new Uint32Array(words.buffer) }
})()
