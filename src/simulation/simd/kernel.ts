import { binary } from './binary.js'

/** The page's one WebAssembly instance. Its source, in scripts/simd/kernel, says what the functions do. */
export interface Kernel {
  fly(from: number, to: number, forcesEnd: number, planesEnd: number): number
  pack(from: number, to: number, base: number, stride: number): number
  /** Views of all its memory. */
  floats: Float32Array
  shorts: Uint16Array
}

let kernel: Kernel | null | undefined

/** Null where there is no WebAssembly, it lacks SIMD, or a content security policy forbids it. It tries once. */
export function loadKernel(): Kernel | null {
  if (kernel !== undefined) return kernel
  try {
    const bytes = Uint8Array.from(binary.match(/../g)!, (pair) => parseInt(pair, 16))
    const { fly, pack, memory } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports
    const { buffer } = memory as WebAssembly.Memory
    return (kernel = {
      fly,
      pack,
      floats: new Float32Array(buffer),
      shorts: new Uint16Array(buffer),
    } as Kernel)
  } catch {
    return (kernel = null)
  }
}
