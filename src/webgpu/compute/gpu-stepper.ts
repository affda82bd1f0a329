import type { WebGPURenderer } from 'three/webgpu'
import type { ResolvedConfig } from '../../config/schema.js'
import type { FieldContext } from '../../simulation/backend.js'
import { Substeps, type Physics } from '../../simulation/motion/physics.js'
import type { Space } from '../../simulation/motion/space.js'
import type { Settings, SimulationKit } from '../../simulation/settings.js'
import { Kernel } from '../kernels/kernel.js'
import { namesOf } from '../kernels/particle.js'
import { stepProgram, type StepState, type StepStructure } from '../kernels/step.js'
import { twinsOf } from '../twins.js'
import type { Timebase } from './birth-queue.js'
import { DeviceBuffer } from './device-buffer.js'
import type { ParticleBuffers } from './particle-buffers.js'

type Table = Float32Array | readonly number[]

const speedLimitFeature = (kit: SimulationKit, { config }: Settings): string | undefined =>
  kit.features.find((feature) => feature.speedLimit?.(config as never))?.name

/** What the step kernel reads under these settings: the speed limit's table, each collider's, then each pass's. */
export function stepTables(kit: SimulationKit, settings: Settings): Table[] {
  const { speedLimit, colliders, sampled } = settings.physics
  return [
    speedLimit ? twinsOf(speedLimitFeature(kit, settings)!).speedLimit!.table(speedLimit) : [],
    ...colliders.map(({ feature, config }) => twinsOf(feature).collider!.table?.(config) ?? []),
    ...sampled.map(({ table = [] }) => [...table]),
  ]
}

/** Runs the step kernel, and is the state that its uniforms read. */
export class GpuStepper implements StepState {
  readonly substeps = new Substeps()
  physics!: Physics
  config!: ResolvedConfig
  tables: DeviceBuffer
  offsets: number[] = []
  private sent: Table[] = []
  private kernel?: Kernel<StepState>
  private structure?: StepStructure

  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly field: FieldContext,
    readonly buffers: ParticleBuffers,
    private readonly time: Timebase,
  ) {
    this.tables = new DeviceBuffer(renderer, 0)
  }

  get space(): Space {
    return this.field.space
  }

  get pose(): Float64Array {
    return this.field.own.pose.target
  }

  /** Takes the particles from `since` to the present, in as many passes as the physics needs. */
  advance(settings: Settings, since: number): void {
    const { buffers, substeps, time } = this
    if (buffers.used === 0) return
    const { afterMove } = this.structureFor(settings)
    if (time.now <= since && afterMove.length === 0) return
    substeps.since = since
    substeps.plan(this.physics, time)
    while (substeps.next(this.physics, time)) this.kernel!.run(this, buffers.used)
  }

  /** Compiles the kernel before there is any particle for it. */
  compile(settings: Settings): void {
    this.structureFor(settings)
    this.kernel!.compile(this)
  }

  /** Once a frame, since a `Float32Array` may have been written to. With `all`, plain arrays go too. */
  sendTables(all = false): void {
    for (let i = 0, offset = 0; i < this.sent.length; offset += this.sent[i++].length) {
      const table = this.sent[i]
      if (table instanceof Float32Array) this.tables.write(table, 4 * offset)
      else if (all) this.tables.write(new Float32Array(table), 4 * offset)
    }
  }

  private structureFor(settings: Settings): StepStructure {
    const { config, physics } = settings
    const attributes = this.buffers.extraAttributes
    if (config === this.config && physics === this.physics && attributes === this.structure?.attributes)
      return this.structure
    if (physics !== this.physics) {
      let length = 0
      this.sent = stepTables(this.field.kit, settings)
      this.offsets = this.sent.map((table) => (length += table.length))
      this.tables = this.tables.atLeast(4 * length)
      this.sendTables(true)
    }
    this.config = config
    this.physics = physics
    const structure = {
      forces: physics.sampled.map(({ feature }) => feature),
      damped: physics.damped,
      steered: physics.steered,
      colliders: physics.colliders.map(({ feature }) => feature),
      speedLimit: speedLimitFeature(this.field.kit, settings),
      afterMove: namesOf(
        this.field.kit.features.filter(
          ({ name, stepped }) => twinsOf(name).afterMove && stepped?.(config as never),
        ),
      ),
      attributes,
    }
    this.kernel = Kernel.of(
      this.renderer,
      ['step', { ...structure, attributes: namesOf(attributes) }],
      stepProgram(structure),
    )
    return (this.structure = structure)
  }
}
