import type { WebGPURenderer } from 'three/webgpu'
import type { FieldContext } from '../../simulation/backend.js'
import type { SpawnParams } from '../../simulation/birth/spawn-params.js'
import { ParticleConfigError } from '../../values/error.js'
import { adviceToRaise, bufferLimit } from '../device.js'
import { deviceOf } from '../three-internals.js'
import { twinsOf } from '../twins.js'
import { DeviceBuffer } from './device-buffer.js'
import { WordList } from './word-list.js'

export interface Table {
  offset: number
  rows: number
  words: number
  /** The number of the upload that it was last written for. */
  written: number
}

/** No source holds the shape of an `emit` or a sub-emitter, so this many unused words are kept in case it comes again. */
const SPARE_WORDS = 2 ** 16

const keyOf = ({ shapeFeature, sampler }: SpawnParams): object =>
  twinsOf(shapeFeature).shape?.table?.key?.(sampler) ?? sampler

/** The tables of a field's shapes, in one buffer. Each is sent once, or as often as it changes. */
export class ShapeTables {
  readonly list: WordList
  private readonly tables = new Map<object, Table>()
  private uploads = 0
  /** The stretch of the list that the buffer lacks. */
  private from = Infinity
  private to = 0
  private readonly maxWords: number
  private readonly limitName: string

  /** `flush` runs the births that hold offsets, after which tables may move. */
  constructor(
    renderer: WebGPURenderer,
    private readonly field: FieldContext,
    private readonly flush: () => void,
  ) {
    const [bytes, name] = bufferLimit(deviceOf(renderer)!)
    this.list = new WordList(new DeviceBuffer(renderer, 0))
    this.maxWords = Math.floor(bytes / 4)
    this.limitName = name
  }

  /** Undefined for a shape that needs none. It may flush. */
  find(params: SpawnParams): Table | undefined {
    const { sampler, config, shapeFeature } = params
    const writer = twinsOf(shapeFeature).shape!.table
    if (!writer) return undefined
    const wanted = writer.rows(sampler)
    const rows = Math.min(wanted, Math.floor(this.maxWords / writer.width))
    const key = keyOf(params)
    let table = this.tables.get(key)
    if (table?.rows !== rows) {
      if (rows < wanted) {
        const problem = `${wanted} is more than the ${rows} ${writer.noun} that the device's ${this.limitName} allows, so only the first give births`
        const advice = adviceToRaise(this.limitName, 4 * wanted * writer.width)
        this.field.report(new ParticleConfigError('shape', `${problem}; ${advice}`))
      }
      table = this.add(key, rows, rows * writer.width)
    }
    if (table.written < 0 || (writer.changes?.(sampler) && table.written < this.uploads)) {
      writer.write(config.shape, sampler, this.list.floats.subarray(table.offset, table.offset + table.words))
      table.written = this.uploads
      this.markUnsent(table)
    }
    return table
  }

  upload(): void {
    this.list.send(this.from, this.to)
    this.from = Infinity
    this.to = 0
    this.uploads++
  }

  /** Tables that no source holds are dropped once they outweigh the rest. If there is still no room, all go. */
  private add(key: object, rows: number, words: number): Table {
    const { list, tables, maxWords } = this
    tables.delete(key)
    const held = new Set(this.field.sources.map((source) => source && keyOf(source.params)))
    const live = [...tables].filter(([each]) => held.has(each))
    const liveWords = live.reduce((sum, [, table]) => sum + table.words, 0)
    if (list.length - liveWords > Math.max(liveWords, SPARE_WORDS) || list.length + words > maxWords)
      this.keepOnly(liveWords + words > maxWords ? [] : live)
    const table = { offset: list.claim(words), rows, words, written: -1 }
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
      this.markUnsent(table)
    }
  }

  private markUnsent({ offset, words }: Table): void {
    this.from = Math.min(this.from, offset)
    this.to = Math.max(this.to, offset + words)
  }
}
