import type { WebGPURenderer } from 'three/webgpu'
import { channelNamed, LIFETIME } from '../../math/random.js'
import type { FieldContext } from '../../simulation/backend.js'
import { SpawnBatch } from '../../simulation/birth/batch.js'
import type { SpawnParams } from '../../simulation/birth/spawn-params.js'
import type { Attribute } from '../../simulation/pool/attributes.js'
import { ENDLESS } from '../../tsl/types.js'
import * as layout from '../kernels/batch-layout.js'
import { birthProgram, type BirthState, type KernelShape } from '../kernels/birth.js'
import { Kernel } from '../kernels/kernel.js'
import { namesOf } from '../kernels/particle.js'
import { orderNumbers, transformNumbers } from '../kernels/placed-shape.js'
import { twinsOf } from '../twins.js'
import { DeviceBuffer } from './device-buffer.js'
import type { ParticleBuffers } from './particle-buffers.js'
import { ShapeTables } from './shape-tables.js'
import { WordList } from './word-list.js'

/** Batches are sent before they outgrow this many values, which is far inside any device's limit for a binding. */
const MAX_WORDS = 2 ** 20

/** As a `Pool` has them: the field's time from which stored times count, the present since then, and the next id. */
export interface Timebase {
  epoch: number
  now: number
  born: number
}

function writeColumns(matrix: ArrayLike<number>, out: Float32Array, at: number): void {
  for (let i = 0; i < 12; i++) out[at + i] = matrix[i + Math.floor(i / 3)]
}

/** Gathers batches, at a few hundred bytes each whatever their size, and runs them all in one dispatch. */
export class BirthQueue implements BirthState {
  batchCount = 0
  threads = 0
  readonly batches: WordList
  readonly index: WordList
  readonly tables: ShapeTables
  /** Each type of shape seen so far, by its feature and the options that it uses. */
  private readonly shapes = new Map<string, KernelShape>()
  private kernel?: Kernel<BirthState>
  private builtFor?: readonly Attribute[]

  constructor(
    private readonly renderer: WebGPURenderer,
    field: FieldContext,
    readonly buffers: ParticleBuffers,
    readonly time: Timebase,
  ) {
    this.batches = new WordList(new DeviceBuffer(renderer, 0))
    this.index = new WordList(new DeviceBuffer(renderer, 0))
    this.tables = new ShapeTables(renderer, field, () => this.flush())
  }

  /** Birth i goes to slot `base + (start + i) mod width`. */
  add(batch: SpawnBatch, flags: number, base: number, start: number, width: number): void {
    const { batches, index, time } = this
    const { params } = batch
    const { config, palette } = params
    const attributes = this.buffers.extraAttributes
    if (batches.length > MAX_WORDS) this.flush()
    const table = this.tables.find(params)
    const own = twinsOf(params.shapeFeature).shape!.numbers?.(config.shape) ?? []
    const lists = [own, orderNumbers(batch), transformNumbers(batch)]
    const numbers = lists.flat()
    const paletteAt = layout.LISTS + 2 * attributes.length + numbers.length
    const at = batches.claim(paletteAt + palette.length)
    const entry = index.claim(2)
    index.words[entry] = this.threads + batch.count
    index.words[entry + 1] = at

    const { words, floats } = batches
    const endless = config.lifetime[1] === Infinity
    if (batch.staggered && !endless) flags |= layout.STAGGERED
    if (params.blended) flags |= layout.BLENDED
    if (batch.spread >= 0) flags |= layout.HAS_SPREAD
    if (batch.velocityFrame) flags |= layout.HAS_VELOCITY_FRAME
    words[at + layout.BASE] = base
    words[at + layout.START] = start
    words[at + layout.WIDTH] = width
    words[at + layout.FIRST_THREAD] = this.threads
    words[at + layout.FLAGS] = flags
    words[at + layout.STREAM] = batch.stream
    words[at + layout.FIRST] = batch.first
    words[at + layout.ID] = time.born
    words[at + layout.MEMBER] = batch.member
    words[at + layout.POPULATION] = batch.population
    words[at + layout.SHAPE] = this.idOfShape(params, lists)
    words[at + layout.TABLE] = table?.offset ?? 0
    words[at + layout.ROWS] = table?.rows ?? 0
    words[at + layout.PALETTE] = paletteAt
    floats[at + layout.TIME] = batch.time - time.epoch
    floats[at + layout.INTERVAL] = batch.interval
    floats[at + layout.BLEND] = batch.blend
    floats[at + layout.BLEND_STEP] = batch.blendStep
    floats[at + layout.SPREAD] = Math.cos(batch.spread)
    writeColumns(batch.from, floats, at + layout.FROM)
    writeColumns(batch.to, floats, at + layout.TO)
    writeColumns(batch.velocityFrame ?? batch.to, floats, at + layout.VELOCITY_FRAME)
    for (let axis = 0; axis < 3; axis++)
      floats[at + layout.INHERITED + axis] = config.inheritVelocity * batch.carried[axis]
    floats.set(params.least, at + layout.LEAST)
    floats.set(params.width, at + layout.RANGE)
    if (endless) {
      floats[at + layout.LEAST + LIFETIME] = ENDLESS
      floats[at + layout.RANGE + LIFETIME] = 0
    }
    for (let i = 0; i < attributes.length; i++) {
      const value = params.values.find(({ attribute }) => attribute === attributes[i])
      floats[at + layout.LISTS + 2 * i] = value?.least ?? attributes[i].initial ?? 0
      floats[at + layout.LISTS + 2 * i + 1] = value?.width ?? 0
    }
    floats.set(numbers, at + paletteAt - numbers.length)
    for (let i = 0; i < palette.length; i++) floats[at + paletteAt + i] = palette[i] * batch.tint[i % 3]
    this.batchCount++
    this.threads += batch.count
  }

  /** Call it before the buffers' `extraAttributes` change, since the batches are laid out for them. */
  flush(): void {
    if (this.batchCount === 0) return
    this.send().run(this, this.threads)
    this.forget()
  }

  /** Compiles the kernel for births with these params. Call it with no batch waiting. */
  compile(all: readonly SpawnParams[]): void {
    for (const params of all) this.add(new SpawnBatch(params), 0, 0, 0, 1)
    this.send().compile(this)
    this.forget()
  }

  /** Sends the batches, and returns the kernel that runs them. */
  private send(): Kernel<BirthState> {
    const attributes = this.buffers.extraAttributes
    this.tables.upload()
    this.batches.send()
    this.index.send()
    if (attributes !== this.builtFor) {
      const shapes = [...this.shapes.values()].sort((a, b) => a.id - b.id)
      this.kernel = Kernel.of(
        this.renderer,
        ['birth', shapes, namesOf(attributes)],
        birthProgram(shapes, attributes),
      )
      this.builtFor = attributes
    }
    return this.kernel!
  }

  forget(): void {
    this.batchCount = this.threads = this.batches.length = this.index.length = 0
  }

  dispose(): void {
    for (const list of [this.batches, this.index, this.tables.list]) list.buffer.dispose()
  }

  /** The id depends on the name alone, so that fields with the same shapes share a kernel. */
  private idOfShape({ shapeFeature: feature }: SpawnParams, lists: (readonly number[])[]): number {
    const numbers = lists.map(({ length }) => length)
    const name = feature + numbers.join()
    if (!this.shapes.has(name)) {
      this.shapes.set(name, { id: channelNamed(name), feature, numbers })
      this.builtFor = undefined
    }
    return this.shapes.get(name)!.id
  }
}
