import { BIRTH, KEY, LIFETIME, MOTION, RESIDUAL } from '../simulation/pool/attributes.js'
import type { Pool } from '../simulation/pool/pool.js'
import { arenaOf, compile, inArena, type Arena } from './arena.js'
import { binary } from './wasm.generated.js'
import * as map from './memory-map.js'

/** The source, in the folder `assembly`, says what these do. Their ranges are in bytes of a column. */
export interface Kernel {
  prepare(from: number, to: number): boolean
  findMiddles(end: number): void
  startPasses(end: number): void
  solveDrag(end: number): void
  moveSteered(end: number, planesEnd: number): void
  collide(end: number, planesEnd: number, heard: boolean): number
  move(end: number): void
  pack(from: number, to: number, out: number, stride: number): number
}

/** In the order of the memory map, from `X` on. */
const COLUMNS = [...MOTION, BIRTH, LIFETIME, KEY]

export const kernelOf = (arena: Arena): Kernel => arena.exportsOf<Kernel>(binary)

/** Whether this page can run WebAssembly SIMD. */
export const hasSimd = (): boolean => !!compile(binary)

/** Moves a pool into an arena if it is not in one, and points the kernel at its columns. Undefined if it cannot. */
export function bind(pool: Pool): Arena | undefined {
  if (!hasSimd()) return undefined
  pool.moveTo(inArena)
  const arena = arenaOf(pool.memory)
  if (!arena) return undefined
  for (let i = 0; i < COLUMNS.length; i++)
    arena.words[map.X / 4 + i] = pool.column(COLUMNS[i])?.floats.byteOffset ?? 0
  for (let i = 0; i < 3; i++)
    arena.words[map.RESIDUAL / 4 + i] = pool.column(RESIDUAL[i])?.floats.byteOffset ?? 0
  arena.words[map.OWNER / 4] = pool.owner.byteOffset
  return arena
}
