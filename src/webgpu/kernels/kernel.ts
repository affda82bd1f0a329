import { Fn, If, instanceIndex } from 'three/tsl'
import type { ComputeNode, WebGPURenderer } from 'three/webgpu'
import { Uniforms } from '../../tsl/uniforms.js'
import type { Uint } from '../../tsl/types.js'
import { deviceOf } from '../three-internals.js'

/** The most that every device allows, compatibility mode included. */
const WORKGROUP = 128

/** What one thread does. */
export type Program<State> = (uniforms: Uniforms<State>, thread: Uint) => void

const kernels = new WeakMap<WebGPURenderer, Map<string, unknown>>()

/** A compute shader, built once for a renderer and run for any field. */
export class Kernel<State> {
  private state?: State
  private threads = 0
  private readonly groups = [1, 1, 1]
  private readonly node: ComputeNode

  private constructor(
    private readonly renderer: WebGPURenderer,
    program: Program<State>,
  ) {
    const uniforms = new Uniforms(() => this.state!)
    const main = Fn(() => {
      If(instanceIndex.lessThan(uniforms.uint(() => this.threads)), () => program(uniforms, instanceIndex))
    })
    this.node = main().computeKernel([WORKGROUP])
  }

  /** `structure` is plain data that tells apart all that makes two programs differ. */
  static of<State>(renderer: WebGPURenderer, structure: unknown[], program: Program<State>): Kernel<State> {
    const key = JSON.stringify(structure)
    const known = kernels.get(renderer) ?? new Map<string, unknown>()
    kernels.set(renderer, known)
    if (!known.has(key)) known.set(key, new Kernel(renderer, program))
    return known.get(key) as Kernel<State>
  }

  run(state: State, threads: number): void {
    if (threads > 0) this.dispatch(state, threads)
  }

  /** Has it compiled, by a run in which no thread does anything. */
  compile(state: State): void {
    this.dispatch(state, 0)
  }

  private dispatch(state: State, threads: number): void {
    const { groups, renderer } = this
    const total = Math.ceil(threads / WORKGROUP) || 1
    groups[1] = Math.ceil(total / deviceOf(renderer)!.limits.maxComputeWorkgroupsPerDimension)
    groups[0] = Math.ceil(total / groups[1])
    this.state = state
    this.threads = threads
    void renderer.compute(this.node, groups)
    this.state = undefined
  }
}
