import type { WebGPURenderer } from 'three/webgpu'
import type { ResolvedConfig } from '../config/schema.js'
import type { SpawnBatch } from '../simulation/birth/batch.js'
import type { Source } from '../simulation/birth/source.js'
import { Field, type InheritedCollider } from '../simulation/field.js'
import type { Physics } from '../simulation/motion/physics.js'
import { EPOCH_LENGTH } from '../simulation/pool/layout.js'
import type { Pool } from '../simulation/pool/pool.js'
import { ParticleConfigError } from '../values/error.js'
import { isMarked } from '../values/leaf.js'
import { SLOT_BYTES, slotLimit } from './compute/columns.js'
import { GpuPool } from './compute/gpu-pool.js'
import { tableBytes } from './compute/gpu-stepper.js'
import { adopt } from './compute/transfer.js'
import { adviceToRaise, bufferLimit, deviceOf } from './device.js'
import { isKilling, obstacleTo } from './obstacles.js'

/** A population that starts at every age may lose this many generations to a collider before the present. */
const MAX_ROUNDS = 3

/** A field that keeps its particles on the device whenever `simulate` asks for that and nothing is in the way. */
export class GpuField extends Field {
  declare remote?: GpuPool
  /** The pool that is being read back for the CPU. It is still drawn, and no step runs until it has arrived. */
  leaving?: GpuPool
  /** The earliest birth of this step, in seconds since the epoch. */
  private firstBirth = Infinity
  private killing = false
  private checkedLimit = 0
  private checkedLaws?: Physics
  private lawsFit = true

  constructor(private readonly renderer: WebGPURenderer) {
    super(true)
  }

  override get limit(): number {
    return Math.min(super.limit, this.remote?.most ?? Infinity)
  }

  override get alive(): number {
    return this.remote?.alive ?? super.alive
  }

  override configure(config: ResolvedConfig, guests?: readonly InheritedCollider[]): void {
    const { config: before, remote, laws } = this
    super.configure(config, guests)
    if (config === before) return
    this.killing = isKilling(this)
    if (!remote) return
    this.laws.lightest = Math.min(this.laws.lightest, laws.lightest)
    if (config.space !== before.space) {
      const matrix = this.matrixWorld.clone()
      if (config.space === 'local') matrix.invert()
      remote.rebase({ matrix, scale: Math.cbrt(Math.abs(matrix.determinant())) })
    }
    if (!this.pool.homes === !remote.columns.homes) return
    remote.births.flush()
    remote.columns.keepHomes(!!this.pool.homes)
    remote.rebase({ settle: true })
  }

  override removeSource(source: Source): void {
    this.remote?.colonies.disband(source)
    super.removeSource(source)
  }

  override prepare(): void {
    this.choosePlace()
    if (this.remote && !this.leaving) {
      if (!this.remote.colonies.fit) this.remote.rearrange()
      this.remote.stepper.sendHeights()
    }
    super.prepare()
    // There is nothing on the CPU to take a checkpoint of, so a seek back replays from the start.
    if (this.remote) this.replayable = false
  }

  override step(): void {
    const { remote, pool, clock, sources, events } = this
    if (!remote) return super.step()
    if (this.leaving) return
    remote.births.flush()
    if (clock.stepStart - pool.epoch >= EPOCH_LENGTH) {
      this.relaunch()
      remote.nextEpoch()
      pool.nextEpoch()
    }
    const since = pool.now
    pool.now = Math.fround(clock.elapsed - pool.epoch)
    this.bornInStep = 0
    this.firstBirth = since
    remote.trim()
    // Replacements go first: they must not share a dispatch with the new members that a source may add.
    if (!this.killing) this.renew(false)
    for (let i = 0; i < sources.length; i++) sources[i]?.step()
    for (let i = 0; i < events.incoming.length; i++) events.incoming[i].deliver(this)
    this.move(remote, since)
  }

  override spawn(batch: SpawnBatch): number {
    const { remote, pool, laws } = this
    if (!remote || this.leaving) return super.spawn(batch)
    const { sampler, config } = batch.params
    if (sampler.ready === false) return 0
    const born = batch.member < 0 ? remote.admit(batch) : remote.colonies.admit(batch)
    if (born === 0) return 0
    const lived = batch.staggered && config.lifetime[1] < Infinity ? config.lifetime[1] : 0
    this.firstBirth = Math.min(this.firstBirth, batch.time - lived - pool.epoch)
    laws.lightest = Math.min(laws.lightest, config.mass[0])
    pool.born += born
    if (batch.member < 0) this.bornInStep += born
    return born
  }

  override spawnNow(batch: SpawnBatch): void {
    this.choosePlace()
    if (!this.remote || this.leaving) return super.spawnNow(batch)
    this.bornInStep = 0
    this.spawn(batch)
  }

  override relaunch(): void {
    if (!this.remote) return super.relaunch()
    this.remote.births.flush()
    if (this.closedForm) this.remote.stepper.advance(this.pool.now - 1)
  }

  override clearParticles(): void {
    if (this.leaving) this.vacate()
    this.remote?.clear()
    super.clearParticles()
  }

  /** Frees the device's buffers, and with them any particles there. */
  vacate(): void {
    if (!this.remote) return
    this.remote.dispose()
    this.remote = this.leaving = undefined
    for (const source of this.sources) if (source) source.standing.members = 0
  }

  /** Makes the step's births and brings everything to the present. Those born before the step catch up apart. */
  private move({ births, stepper }: GpuPool, since: number): void {
    if (this.closedForm) return births.flush()
    const from = this.firstBirth < since - 1e-4 ? this.firstBirth : since
    births.flush()
    stepper.advance(from)
    for (let round = 1; this.killing && round <= (from < since ? MAX_ROUNDS : 1); round++) {
      if (!this.renew(round === MAX_ROUNDS)) break
      stepper.advance(Math.min(from, this.firstBirth))
    }
  }

  private renew(late: boolean): boolean {
    const oldest = this.remote!.colonies.renew(this.killing, late)
    if (oldest > 0) this.firstBirth = Math.min(this.firstBirth, this.pool.now - oldest)
    this.remote!.births.flush()
    return oldest >= 0
  }

  private choosePlace(): void {
    const { remote, renderer } = this
    const asked =
      this.config.simulate === 'gpu' && isMarked(renderer, 'isWebGPURenderer') && renderer.hasInitialized()
    const obstacle = asked ? obstacleTo(this, renderer) : undefined
    if (obstacle) this.warn(`simulate="gpu" falls back to the CPU: ${obstacle}`)
    if (this.leaving) return
    if (!asked || obstacle || !this.heightsFit()) return remote && this.comeBack(remote)
    if (!remote) (this.remote = new GpuPool(renderer, this)).takeOver()
    if (super.limit !== this.checkedLimit) this.checkLimit((this.checkedLimit = super.limit))
  }

  private checkLimit(wanted: number): void {
    const [most, name] = slotLimit(deviceOf(this.renderer)!)
    if (wanted <= most) return
    const problem = `${wanted} is more than the ${most} particles that the device's ${name} allows, so the field holds only that many`
    const advice = adviceToRaise(name, wanted * SLOT_BYTES)
    this.onError(new ParticleConfigError('capacity', `${problem}; ${advice}`))
  }

  private heightsFit(): boolean {
    if (this.laws === this.checkedLaws) return this.lawsFit
    const [most, name] = bufferLimit(deviceOf(this.renderer)!)
    const wanted = tableBytes((this.checkedLaws = this.laws))
    this.lawsFit = wanted <= most
    if (this.lawsFit) return true
    const problem = `the height fields take ${wanted} bytes, more than the device's ${name} of ${most}, so the field runs on the CPU`
    this.onError(new ParticleConfigError('colliders', `${problem}; ${adviceToRaise(name, wanted)}`))
    return false
  }

  private comeBack(remote: GpuPool): void {
    if (!remote.occupied) return this.vacate()
    this.leaving = remote
    const arrive = (pool?: Pool): void => {
      if (this.leaving !== remote) return
      this.vacate()
      if (pool) adopt(this, pool)
    }
    // A read fails only on a lost device, which the view reports.
    remote.download().then(arrive, () => arrive())
  }
}
