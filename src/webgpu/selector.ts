import type { WebGPURenderer } from 'three/webgpu'
import { MAX_AUTO_CAPACITY } from '../config/limits.js'
import type { BackendSelector, FieldContext } from '../simulation/backend.js'
import { CpuBackend } from '../simulation/cpu-backend.js'
import type { Physics } from '../simulation/motion/physics.js'
import { ParticleConfigError } from '../values/error.js'
import { isMarked } from '../values/leaf.js'
import { stepTables } from './compute/gpu-stepper.js'
import { SLOT_BYTES } from './compute/particle-buffers.js'
import type { AppendTo } from './compute/transfer.js'
import { adviceToRaise, bufferLimit } from './device.js'
import { fallbackReason } from './fallback.js'
import { GpuBackend } from './gpu-backend.js'
import { deviceOf } from './three-internals.js'

/** Keeps a field's particles on the GPU whenever `simulate` asks for that and it can be done, and otherwise on the CPU. */
export class GpuSelector implements BackendSelector<CpuBackend | GpuBackend> {
  private readonly cpu: CpuBackend
  private gpu?: GpuBackend
  private refusedShape?: string
  /** Each is checked against the device once, so that an error is reported once. */
  private checkedCapacity = 0
  private checkedPhysics?: Physics
  private tablesFit = true

  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly field: FieldContext,
  ) {
    this.cpu = new CpuBackend(field)
  }

  get current(): CpuBackend | GpuBackend {
    return this.gpu ?? this.cpu
  }

  update(): void {
    const { field, renderer, gpu } = this
    const asked =
      field.config.simulate === 'gpu' && isMarked(renderer, 'isWebGPURenderer') && renderer.hasInitialized()
    this.refusedShape ??= gpu?.refusedShape
    const reason = asked && fallbackReason(field, renderer, this.refusedShape)
    if (reason) field.warn(`simulate="gpu" falls back to the CPU: ${reason}`)
    if (gpu?.handOver) return
    if (!asked || reason || !this.checkTables()) return gpu && this.moveToCpu(gpu)
    if (!gpu) this.moveToGpu()
    this.checkCapacity()
  }

  /** Frees the device's buffers, and with them any particles there. A later `update` makes them again. */
  dispose(): void {
    const { gpu } = this
    if (!gpu) return
    if (gpu.handOver) this.cpu.configure()
    else this.wakeCpu(gpu)
    gpu.dispose()
    this.gpu = undefined
  }

  private moveToGpu(): void {
    const { cpu } = this
    const gpu = (this.gpu = new GpuBackend(this.renderer, this.field, () => {
      this.update()
      return cpu
    }))
    gpu.stepper.substeps.lightest = cpu.substeps.lightest
    gpu.takeFrom(cpu.pool)
  }

  private moveToCpu(gpu: GpuBackend): void {
    if (!gpu.occupied) return this.dispose()
    const { cpu, field } = this
    const sources = [...field.sources]
    const arrive = (appendTo?: AppendTo): void => {
      if (this.gpu !== gpu) return
      appendTo?.(
        cpu.pool,
        field.kit.features.flatMap((feature) => feature.values ?? []),
      )
      // The field may have changed during the read.
      cpu.disown(sources.flatMap((source, index) => (source === field.sources[index] ? [] : index)))
      this.dispose()
      for (const id of gpu.kills) cpu.kill(id)
      gpu.handOver!.resume?.()
    }
    this.wakeCpu(gpu)
    gpu.handOver = { to: cpu, cancel: () => this.dispose() }
    // A read fails only on a lost device, which the view reports.
    gpu.handOver.done = gpu
      .readBack()
      .then(arrive, () => arrive())
      .catch((error: unknown) => field.report(error))
  }

  /** Brings the CPU backend, which has no particles, to where the GPU's has got to. */
  private wakeCpu(gpu: GpuBackend): void {
    const { cpu } = this
    cpu.configure()
    Object.assign(cpu.pool, gpu.time)
    cpu.substeps.lightest = gpu.stepper.substeps.lightest
  }

  private checkCapacity(): void {
    const wanted = this.field.config.capacity ?? MAX_AUTO_CAPACITY
    if (wanted === this.checkedCapacity) return
    this.checkedCapacity = wanted
    const [bytes, name] = bufferLimit(deviceOf(this.renderer)!)
    if (wanted * SLOT_BYTES <= bytes) return
    const problem = `${wanted} is more than the ${Math.floor(bytes / SLOT_BYTES)} particles that the device's ${name} allows, so the field holds only that many`
    this.field.report(
      new ParticleConfigError('capacity', `${problem}; ${adviceToRaise(name, wanted * SLOT_BYTES)}`),
    )
  }

  /** Returns whether the colliders' tables fit the device. */
  private checkTables(): boolean {
    const { kit, settings } = this.field
    if (settings.physics === this.checkedPhysics) return this.tablesFit
    this.checkedPhysics = settings.physics
    const [bytes, name] = bufferLimit(deviceOf(this.renderer)!)
    const wanted = stepTables(kit, settings).reduce((sum, table) => sum + 4 * table.length, 0)
    this.tablesFit = wanted <= bytes
    if (this.tablesFit) return true
    const problem = `the height fields take ${wanted} bytes, more than the device's ${name} of ${bytes}, so the field runs on the CPU`
    this.field.report(new ParticleConfigError('colliders', `${problem}; ${adviceToRaise(name, wanted)}`))
    return false
  }
}
