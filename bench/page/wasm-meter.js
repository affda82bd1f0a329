// DevTools counts WebAssembly memories neither as heap nor as array buffers.
const memories = []

// One page of the benchmark runs without WebAssembly, to time the TypeScript path.
if (globalThis.WebAssembly) {
  WebAssembly.Memory = class extends WebAssembly.Memory {
    constructor(descriptor) {
      super(descriptor)
      memories.push(new WeakRef(this))
    }
  }
}

/** The bytes of those that have not been collected. */
export const wasmBytes = () =>
  memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0)
