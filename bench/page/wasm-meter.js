// DevTools counts WebAssembly memories neither as heap nor as array buffers.
const memories = []

WebAssembly.Memory = class extends WebAssembly.Memory {
  constructor(descriptor) {
    super(descriptor)
    memories.push(new WeakRef(this))
  }
}

/** The bytes of those that have not been collected. */
export const wasmBytes = () =>
  memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0)
