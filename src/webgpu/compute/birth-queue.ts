import type { WebGPURenderer } from 'three/webgpu'
import { LIFETIME } from '../../math/random.js'
import type { SpawnBatch } from '../../simulation/birth/batch.js'
import type { Field } from '../../simulation/field.js'
import { birthProgram } from '../kernels/birth.js'
import { Kernel } from '../kernels/kernel.js'
import * as order from '../kernels/order.js'
import { shapeTypes, writeShapeValues } from '../kernels/shapes.js'
import { ENDLESS } from '../../tsl/types.js'
import type { Columns } from './columns.js'
import { DeviceBuffer } from './device-buffer.js'
import { ShapeTables } from './shape-tables.js'
import { WordList } from './word-list.js'

/** Sent before they outgrow this many 32-bit values, which is far inside any device's limit for a binding. */
const MAX_WORDS = 2 ** 20

function writeColumns(matrix: ArrayLike<number>, out: Float32Array, at: number): void {
  for (let i = 0; i < 12; i++) out[at + i] = matrix[i + Math.floor(i / 3)]
}

/** Gathers batches as orders of a few hundred bytes each, whatever their size, and runs them all in one dispatch. */
export class BirthQueue {
  orders = 0
  threads = 0
  ordersBuffer: DeviceBuffer
  startsBuffer: DeviceBuffer
  readonly tables: ShapeTables
  private readonly list = new WordList()
  private readonly starts = new WordList()
  /** A bit for each type of shape seen so far. */
  private shapes = 0
  private kernel?: Kernel<BirthQueue>
  private compiledFor = 0

  constructor(
    private readonly renderer: WebGPURenderer,
    readonly field: Field,
    readonly columns: Columns,
  ) {
    this.ordersBuffer = new DeviceBuffer(renderer, 0)
    this.startsBuffer = new DeviceBuffer(renderer, 0)
    this.tables = new ShapeTables(renderer, field, () => this.flush())
  }

  /** Birth i goes to slot `base + (start + i) mod width`. */
  add(batch: SpawnBatch, mode: number, base: number, start: number, width: number): void {
    const { list, starts } = this
    const { config, least, width: range, palette } = batch.params
    const { shape } = config
    if (list.length > MAX_WORDS) this.flush()
    const table = this.tables.find(batch.params)
    const at = list.claim(order.PALETTE + palette.length)
    const pair = starts.claim(2)
    starts.words[pair] = this.threads
    starts.words[pair + 1] = at
    this.orders++
    this.threads += batch.count

    const { words, floats } = list
    const endless = config.lifetime[1] === Infinity
    if (batch.staggered && !endless) mode |= order.STAGGERED
    if (batch.spread >= 0) mode |= order.SPREADS
    if (batch.velocityFrame) mode |= order.FRAMED
    words[at + order.BASE] = base
    words[at + order.START] = start
    words[at + order.WIDTH] = width
    words[at + order.MODE] = mode
    words[at + order.STREAM] = batch.stream
    words[at + order.FIRST] = batch.first
    words[at + order.ID] = this.field.pool.born
    words[at + order.MEMBER] = batch.member
    words[at + order.POPULATION] = batch.population
    floats[at + order.TIME] = batch.time - this.field.pool.epoch
    floats[at + order.INTERVAL] = batch.interval
    floats[at + order.BLEND] = batch.blend
    floats[at + order.BLEND_STEP] = batch.blendStep
    floats[at + order.SPREAD] = Math.cos(batch.spread)
    writeColumns(batch.from, floats, at + order.FROM)
    writeColumns(batch.to, floats, at + order.TO)
    writeColumns(batch.velocityFrame ?? batch.to, floats, at + order.VELOCITY_FRAME)
    for (let axis = 0; axis < 3; axis++)
      floats[at + order.INHERITED + axis] = config.inheritVelocity * batch.carried[axis]
    floats.set(least, at + order.LEAST)
    floats.set(range, at + order.RANGE)
    if (endless) {
      floats[at + order.LEAST + LIFETIME] = ENDLESS
      floats[at + order.RANGE + LIFETIME] = 0
    }
    for (let i = 0; i < palette.length; i++) floats[at + order.PALETTE + i] = palette[i] * batch.tint[i % 3]

    this.shapes |= 1 << (words[at + order.SHAPE] = shapeTypes.indexOf(shape.type))
    words[at + order.SURFACE] = 'surface' in shape && shape.surface ? 1 : 0
    writeShapeValues(shape, floats, at + order.SHAPE_VALUES)
    if (!table) return
    words[at + order.SHAPE_VALUES] = table.offset
    words[at + order.SHAPE_VALUES + 1] = table.count
  }

  flush(): void {
    if (this.orders === 0) return
    const { list, starts, shapes } = this
    this.tables.upload()
    this.ordersBuffer = this.ordersBuffer.atLeast(4 * list.length)
    this.ordersBuffer.write(list.words, 0, list.length)
    this.startsBuffer = this.startsBuffer.atLeast(4 * starts.length)
    this.startsBuffer.write(starts.words, 0, starts.length)
    const structure = this.columns.homes ? -shapes : shapes
    if (structure !== this.compiledFor)
      this.kernel = Kernel.of(this.renderer, `birth ${structure}`, birthProgram(shapes, structure < 0))
    this.compiledFor = structure
    this.kernel!.run(this, this.threads)
    this.forget()
  }

  forget(): void {
    this.orders = this.threads = this.list.length = this.starts.length = 0
  }

  dispose(): void {
    this.ordersBuffer.dispose()
    this.startsBuffer.dispose()
    this.tables.buffer.dispose()
  }
}
