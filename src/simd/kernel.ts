import { BIRTH, ID, KEY, LIFETIME, MOTION, RESIDUAL, SIZE } from '../simulation/pool/attributes.js'
import type { Pool } from '../simulation/pool/pool.js'
import { arenaOf, compile, inArena, type Arena } from './arena.js'
import { binary } from './wasm.generated.js'
import * as map from './memory-map.js'

/** The source, in the folder `assembly`, says what these do. Their ranges are in bytes of a column or a lane array. */
export interface Kernel {
  prepare(from: number, to: number): boolean
  findMiddles(end: number): void
  startPasses(end: number): void
  solveDrag(end: number): void
  moveSteered(end: number, planesEnd: number): void
  collide(end: number, planesEnd: number, heard: boolean): number
  move(end: number): void
  pack(from: number, to: number, out: number, stride: number): number
  interleave(end: number, out: number, stride: number): void
  measure(end: number): void
  beginBirths(end: number, stream: number, first: number, id: number): void
  finishBirths(end: number, skipped: number, moving: boolean, addsVelocity: boolean): void
  aim(end: number, top: number, bottom: number, arc: number): void
  placeOnDisc(end: number, radius: number, hollow: number, surface: boolean, arc: number): void
  placeInBall(end: number, radius: number, hollow: number): void
  placeAlongCone(end: number, length: number): void
  placeInBox(end: number, axis: number, width: number): void
}

/** Fewer new particles than this are not worth the way into WebAssembly. */
export const MIN_RUN = 16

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
  if (!arena || arena.bound === pool.columns) return arena
  arena.bound = pool.columns
  for (let i = 0; i < COLUMNS.length; i++)
    arena.words[map.X / 4 + i] = pool.column(COLUMNS[i])?.floats.byteOffset ?? 0
  for (let i = 0; i < 3; i++)
    arena.words[map.RESIDUAL / 4 + i] = pool.column(RESIDUAL[i])?.floats.byteOffset ?? 0
  arena.words[map.SIZE / 4] = pool.column(SIZE)!.floats.byteOffset
  arena.words[map.ID / 4] = pool.column(ID)!.floats.byteOffset
  arena.words[map.OWNER / 4] = pool.owner.byteOffset
  return arena
}
