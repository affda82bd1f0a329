import { stagingIn, type Staging } from '../simulation/pool/interleave.js'
import { onHeap, type Allocator } from '../simulation/pool/ring.js'
import { CHUNK, ONES, POOLS, STAGING, STAGING_BYTES, TABLES } from './memory-map.js'

const PAGE = 65536
/** A pool up to this size shares an arena. A browser gives a page only about a hundred memories. */
const MAX_SHARED_BLOCK = 2 ** 19
const SHARED_BYTES = 2 ** 23

const modules = /* @__PURE__ */ new Map<string, WebAssembly.Module | null>()
const arenas = /* @__PURE__ */ new WeakMap<ArrayBuffer, Arena>()
let shared: Arena | undefined

/** Null where there is no WebAssembly, it lacks SIMD, or a content security policy forbids it. It tries once. */
export function compile(hex: string): WebAssembly.Module | null {
  if (modules.has(hex)) return modules.get(hex)!
  try {
    modules.set(hex, new WebAssembly.Module(Uint8Array.from(hex.match(/../g)!, parseByte)))
  } catch {
    modules.set(hex, null)
  }
  return modules.get(hex)!
}

const parseByte = (pair: string): number => parseInt(pair, 16)

/**
 * A WebAssembly memory in which pools lie, so that the SIMD code works on their columns in place. It never grows, since
 * that would empty every array that views it. It is collected with the last pool in it.
 */
export class Arena {
  readonly floats: Float32Array<ArrayBuffer>
  readonly words: Int32Array
  readonly doubles: Float64Array
  readonly staging: Staging
  /** The `columns` of the pool whose addresses the memory map now has. */
  bound?: object
  private readonly memory: WebAssembly.Memory
  private readonly instances = new Map<string, WebAssembly.Exports>()
  private readonly tables = new Map<unknown, number>()
  private tablesEnd = TABLES
  private end = POOLS
  /** The addresses of blocks that have been collected, by their size. Effects repeat, and so do sizes. */
  private readonly free = new Map<number, number[]>()
  private readonly collector = new FinalizationRegistry<[bytes: number, address: number]>(
    ([bytes, address]) => this.free.get(bytes)!.push(address),
  )

  constructor(bytes: number) {
    const pages = Math.ceil((POOLS + bytes) / PAGE)
    this.memory = new WebAssembly.Memory({ initial: pages, maximum: pages })
    this.floats = new Float32Array(this.memory.buffer).fill(1, ONES / 4, ONES / 4 + CHUNK)
    this.words = new Int32Array(this.memory.buffer)
    this.doubles = new Float64Array(this.memory.buffer)
    this.staging = stagingIn(this.memory.buffer, STAGING, STAGING_BYTES / 4)
    arenas.set(this.memory.buffer, this)
  }

  /** Undefined if there is no room. */
  allocate(bytes: number): Uint8Array<ArrayBuffer> | undefined {
    const { buffer } = this.floats
    if (!this.free.has(bytes)) this.free.set(bytes, [])
    const reused = this.free.get(bytes)!.pop()
    if (reused === undefined && this.end + bytes > buffer.byteLength) return undefined
    const block = new Uint8Array(buffer, reused ?? this.end, bytes)
    if (reused === undefined) this.end += 64 * Math.ceil(bytes / 64)
    this.collector.register(block, [bytes, block.byteOffset])
    return block
  }

  /** The functions of a binary that `compile` has taken, working on this memory. */
  exportsOf<Exports>(hex: string): Exports {
    return (this.instances.get(hex) ?? this.instantiate(hex)) as Exports
  }

  /** Where its copy of a table is, or 0 if there is no room for it. */
  addressOf(table: () => Int16Array | Float32Array): number {
    if (!this.tables.has(table)) {
      const { buffer, byteOffset, byteLength } = table()
      const fits = this.tablesEnd + byteLength <= STAGING
      this.tables.set(table, fits ? this.tablesEnd : 0)
      if (!fits) return 0
      new Uint8Array(this.floats.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), this.tablesEnd)
      this.tablesEnd += 16 * Math.ceil(byteLength / 16)
    }
    return this.tables.get(table)!
  }

  private instantiate(hex: string): WebAssembly.Exports {
    const { exports } = new WebAssembly.Instance(compile(hex)!, { env: { memory: this.memory } })
    this.instances.set(hex, exports)
    return exports
  }
}

export const arenaOf = (memory: { buffer: ArrayBuffer }): Arena | undefined => arenas.get(memory.buffer)

/** Where the browser has no more memories to give, the pool goes on the heap and is stepped in TypeScript. */
export const inArena: Allocator = (bytes) => {
  try {
    if (bytes > MAX_SHARED_BLOCK) return new Arena(bytes).allocate(bytes)!
    return shared?.allocate(bytes) ?? (shared = new Arena(SHARED_BYTES)).allocate(bytes)!
  } catch {
    return onHeap(bytes)
  }
}
