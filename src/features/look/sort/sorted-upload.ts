import type { Matrix4 } from 'three'
import type { DataBuffer } from '../../../render/particles/data-buffer.js'
import type { ParticleFrame, Stream } from '../../../render/particles/particle-frame.js'
import { arenaOf, compile, type Arena } from '../../../simd/arena.js'
import type { CpuBackend } from '../../../simulation/cpu-backend.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { sendInOrder, sortByDepth } from './depth-sort.js'
import { binary } from './wasm.generated.js'

/** The sort works in the pool's own memory, where SIMD can reach both it and the stream. */
export const ROOM: Attribute[] = [{ name: 'sort', width: 3, scratch: true }]

/** simd.ts says what these do. */
interface Twin {
  sort(
    stream: number,
    stride: number,
    count: number,
    room: number,
    x: number,
    y: number,
    z: number,
    offset: number,
  ): number
  gather(stream: number, stride: number, order: number, count: number): void
}

function sendFromArena(
  arena: Arena,
  stream: Stream,
  { elements: m }: Matrix4,
  room: Int32Array,
  buffer: DataBuffer,
): void {
  const { floats, stride, count } = stream
  const twin = arena.exportsOf<Twin>(binary)
  const order = twin.sort(floats.byteOffset, 4 * stride, count, room.byteOffset, m[2], m[6], m[10], m[14])
  const out = arena.staging.floats
  const most = out.length / stride
  for (let first = 0; first < count; first += most) {
    const items = Math.min(count - first, most)
    twin.gather(floats.byteOffset, 4 * stride, order + 4 * first, items)
    buffer.write(first * (stride >> 2), items * (stride >> 2), out)
  }
}

/** The look that uploads a field's stream from far to near. */
export class SortedUpload {
  /** It lies beside this frame's stream, even if the pool moves before the draw. */
  private room = new Int32Array()

  readonly update = ({ pool }: CpuBackend): void => {
    this.room = pool.column(ROOM[0])!.words
    // Now, at the mount, and not in the first frame that has particles.
    const arena = arenaOf(this.room)
    if (arena && compile(binary)) arena.exportsOf(binary)
  }

  readonly order = ({ stream, places }: ParticleFrame, toView: Matrix4, buffer: DataBuffer): void => {
    const { room } = this
    const arena = places === stream && arenaOf(room)
    if (arena && compile(binary)) return sendFromArena(arena, stream, toView, room, buffer)
    sortByDepth(places, toView, room)
    sendInOrder(stream, room, buffer)
  }
}
