import { Matrix4, Vector3, type WebGPURenderer } from 'three/webgpu'
import type { Field } from '../../simulation/field.js'
import type { Physics } from '../../simulation/motion/physics.js'
import { Kernel } from '../kernels/kernel.js'
import { stepProgram, stepStructure } from '../kernels/step.js'
import type { Columns } from './columns.js'
import { DeviceBuffer } from './device-buffer.js'

/** As many as the CPU's stepper takes, so that both divide time alike. */
const MAX_PASSES = 600
/** An axis narrower than this does not wrap. */
const THINNEST = 1e-6

const vector = /* @__PURE__ */ new Vector3()

/** The size of the keys and heights that the step kernel reads under these laws. */
export const tableBytes = ({ maxSpeedOverLife, colliderConfigs }: Physics): number =>
  4 *
  colliderConfigs.reduce(
    (sum, collider) => sum + (collider.type === 'heightfield' ? collider.heights.length : 0),
    2 * (maxSpeedOverLife?.length ?? 0),
  )

/** Runs the step kernel, and is the state that its uniforms read. */
export class GpuStepper {
  laws: Physics
  /** A pass takes each particle that outlives `since` to `target`. Both are in seconds since the epoch. */
  since = 0
  target = 0
  /** The keys of `maxSpeedOverLife`, then each height field from its offset. */
  tables: DeviceBuffer
  offsets: number[] = []
  /** From the unit cube to the box that particles wrap in, and 1 for each axis that wraps. */
  readonly box = { matrix: new Matrix4(), inverse: new Matrix4(), axes: [0, 0, 0] }
  private kernel?: Kernel<GpuStepper>
  private wraps = false

  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly field: Field,
    readonly columns: Columns,
  ) {
    this.laws = field.laws
    this.tables = new DeviceBuffer(renderer, 0)
  }

  /** Takes the particles from `since` to the present, in as many passes as the laws need. */
  advance(since: number): void {
    const { laws, pool } = this.field
    const whole = pool.now - since
    if (this.columns.used === 0 || (whole <= 0 && !this.field.config.wrap)) return
    const kernel = this.follow()
    const passes = Math.max(1, Math.min(MAX_PASSES, Math.ceil(whole / laws.longestStep - 1e-3) || 1))
    this.since = since
    for (let pass = 1; pass <= passes; pass++) {
      this.target = pass === passes ? pool.now : Math.fround(since + (whole * pass) / passes)
      laws.linear.time = pool.epoch + this.target - whole / passes / 2
      if (!laws.steady) laws.sum()
      this.placeBox(pass === passes)
      kernel.run(this, this.columns.used)
    }
  }

  /** Once a frame: a Float32Array of heights may have been written to. */
  sendHeights(all = false): void {
    const { colliderConfigs } = this.laws
    for (let i = 0; i < colliderConfigs.length && this.kernel; i++) {
      const collider = colliderConfigs[i]
      if (collider.type !== 'heightfield') continue
      if (collider.heights instanceof Float32Array) this.tables.write(collider.heights, 4 * this.offsets[i])
      else if (all) this.tables.write(new Float32Array(collider.heights), 4 * this.offsets[i])
    }
  }

  private follow(): Kernel<GpuStepper> {
    const { laws, config } = this.field
    const wraps = !!config.wrap && config.shape.type === 'box'
    if (this.kernel && laws === this.laws && wraps === this.wraps) return this.kernel
    this.laws = laws
    this.wraps = wraps
    this.kernel = Kernel.of(this.renderer, stepStructure(laws, wraps), stepProgram(laws, wraps))
    const keys = new Float32Array(laws.maxSpeedOverLife?.flat() ?? [])
    let length = keys.length
    this.offsets = laws.colliderConfigs.map((collider) => {
      const offset = length
      if (collider.type === 'heightfield') length += collider.heights.length
      return offset
    })
    this.tables = this.tables.atLeast(4 * length)
    this.tables.write(keys)
    this.sendHeights(true)
    return this.kernel
  }

  private placeBox(active: boolean): void {
    const { config, own, space } = this.field
    if (!this.wraps || config.shape.type !== 'box') return
    const { size } = config.shape
    const { matrix, inverse, axes } = this.box
    for (let axis = 0; axis < 3; axis++) axes[axis] = active && size[axis] >= THINNEST ? 1 : 0
    matrix.fromArray(own.pose.target).scale(vector.fromArray(size).clampScalar(THINNEST, Infinity))
    if (config.wrap === 'camera')
      matrix.setPosition(vector.copy(space.view.position).applyMatrix4(space.fromWorld))
    // A NaN from the camera or the scene graph must move nothing.
    if (!Number.isFinite(matrix.determinant())) matrix.makeScale(0, 0, 0)
    inverse.copy(matrix).invert()
  }
}
