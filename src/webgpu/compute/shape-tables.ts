import { Vector3, type Mesh, type WebGPURenderer } from 'three/webgpu'
import type { MeshSampler } from '../../features/shapes/mesh/sampler.js'
import type { ResolvedShape } from '../../shapes/table.js'
import type { SpawnParams } from '../../simulation/birth/spawn-params.js'
import type { Field } from '../../simulation/field.js'
import { ParticleConfigError } from '../../values/error.js'
import { isMarked } from '../../values/leaf.js'
import { adviceToRaise, bufferLimit, deviceOf } from '../device.js'
import { POINT_WIDTH, TRIANGLE_WIDTH } from '../kernels/shapes.js'
import { DeviceBuffer } from './device-buffer.js'
import { WordList } from './word-list.js'

export interface Table {
  offset: number
  /** Points or triangles. */
  count: number
  words: number
  /** The upload that it was last written for. */
  written: number
}

/** No source holds the shape of an `emit` or a sub-emitter, so this much is left alone in case they come again. */
const FEW_WORDS = 2 ** 16

const corner = /* @__PURE__ */ new Vector3()

const isPosed = ({ mesh }: MeshSampler): boolean =>
  !!mesh && (isMarked(mesh, 'isSkinnedMesh') || !!mesh.morphTargetInfluences)

/** A geometry's totals are made once, so they stand for the geometry. */
const keyOf = (sampler: MeshSampler): object => (sampler.mesh && !isPosed(sampler) ? sampler.totals : sampler)

function writePoints({ positions, colors }: ResolvedShape & { type: 'points' }, out: Float32Array): void {
  for (let i = 0; i < (3 * out.length) / POINT_WIDTH; i++) {
    const at = POINT_WIDTH * Math.floor(i / 3) + (i % 3)
    out[at] = positions[i]
    out[at + 3] = colors ? colors[i] : 1
  }
}

function writeTriangles(mesh: Mesh, totals: Float32Array, out: Float32Array): void {
  const { index } = mesh.geometry
  for (let triangle = 0; triangle < out.length / TRIANGLE_WIDTH; triangle++) {
    const at = TRIANGLE_WIDTH * triangle
    out[at] = totals[triangle]
    for (let i = 0, vertex = 3 * triangle; i < 3; i++, vertex++)
      mesh.getVertexPosition(index?.getX(vertex) ?? vertex, corner).toArray(out, at + 1 + 3 * i)
  }
}

/** The points and triangles of a field's shapes, in one buffer. Each is sent once, or as often as it is posed. */
export class ShapeTables {
  buffer: DeviceBuffer
  private readonly list = new WordList()
  private readonly tables = new Map<object, Table>()
  private uploads = 0
  /** The stretch of the list that the buffer lacks. */
  private from = Infinity
  private to = 0
  private readonly mostWords: number
  private readonly limitName: string

  /** `flush` runs the births that hold offsets, after which tables may move. */
  constructor(
    renderer: WebGPURenderer,
    private readonly field: Field,
    private readonly flush: () => void,
  ) {
    const [bytes, name] = bufferLimit(deviceOf(renderer)!)
    this.buffer = new DeviceBuffer(renderer, 0)
    this.mostWords = Math.floor(bytes / 4)
    this.limitName = name
  }

  /** Undefined for a shape that needs none. It may flush. */
  find(params: SpawnParams): Table | undefined {
    const { shape } = params.config
    if (shape.type !== 'points' && shape.type !== 'mesh') return undefined
    const sampler = params.sampler as MeshSampler
    const { mesh, totals } = sampler
    const width = mesh ? TRIANGLE_WIDTH : POINT_WIDTH
    const wanted = mesh ? totals.length : params.sampler.size!
    const count = Math.min(wanted, Math.floor(this.mostWords / width))
    const key = keyOf(sampler)
    let table = this.tables.get(key)
    if (table?.count !== count) {
      if (count < wanted) this.reportExcess(wanted, count, width)
      table = this.add(key, count, count * width)
    }
    if (table.written < 0 || (isPosed(sampler) && table.written < this.uploads)) {
      const out = this.list.floats.subarray(table.offset, table.offset + table.words)
      if (shape.type === 'points') writePoints(shape, out)
      else writeTriangles(mesh!, totals, out)
      table.written = this.uploads
      this.touch(table)
    }
    return table
  }

  upload(): void {
    const { list, buffer, from, to } = this
    this.buffer = buffer.atLeast(4 * list.length)
    if (this.buffer !== buffer) this.buffer.write(list.words, 0, list.length)
    else if (from < to) buffer.write(list.words, 4 * from, Math.min(to, list.length) - from, from)
    this.from = Infinity
    this.to = 0
    this.uploads++
  }

  /** Tables that no source holds are dropped once they outweigh the rest. If there is still no room, all go. */
  private add(key: object, count: number, words: number): Table {
    const { list, tables, mostWords } = this
    tables.delete(key)
    const held = new Set(
      this.field.sources.map((source) => source && keyOf(source.params.sampler as MeshSampler)),
    )
    const live = [...tables].filter(([each]) => held.has(each))
    const liveWords = live.reduce((sum, [, table]) => sum + table.words, 0)
    const deadWords = list.length - liveWords
    if (deadWords > Math.max(liveWords, FEW_WORDS) || list.length + words > mostWords)
      this.keepOnly(liveWords + words > mostWords ? [] : live)
    const table = { offset: list.claim(words), count, words, written: -1 }
    tables.set(key, table)
    return table
  }

  /** `kept` is in the order of the list. */
  private keepOnly(kept: readonly [object, Table][]): void {
    const { list, tables } = this
    this.flush()
    tables.clear()
    list.length = 0
    for (const [key, table] of kept) {
      const { offset, words } = table
      tables.set(key, table)
      table.offset = list.claim(words)
      if (table.offset === offset) continue
      list.words.copyWithin(table.offset, offset, offset + words)
      this.touch(table)
    }
  }

  private touch({ offset, words }: Table): void {
    this.from = Math.min(this.from, offset)
    this.to = Math.max(this.to, offset + words)
  }

  private reportExcess(wanted: number, most: number, width: number): void {
    const { limitName } = this
    const noun = width === POINT_WIDTH ? 'points' : 'triangles'
    const problem = `${wanted} is more than the ${most} ${noun} that the device's ${limitName} allows, so only the first give births`
    const advice = adviceToRaise(limitName, 4 * wanted * width)
    this.field.onError(new ParticleConfigError('shape', `${problem}; ${advice}`))
  }
}
