import type { RootState, RootStore } from '@react-three/fiber'
import { Group } from 'three'
import { frameTime } from '../../components/frame-time.js'
import { withHandle } from '../../components/nodes/handle.js'
import { ParticleConfigError, show } from '../../values/error.js'
import { isMarked } from '../../values/leaf.js'
import { createReporter } from '../../values/report.js'
import type { ScriptApi } from '../world/clonk-world.js'
import { createScriptApi } from '../world/create-world.js'
import { Engine } from '../world/engine.js'
import { DefinitionLoader } from './definition-loader.js'
import type { ViewContext } from './population-view.js'
import { WORLD_OPTIONS, type ClonkParticlesRef, type PlaybackProps } from './props.js'
import { pairSources } from './sources.js'
import { TickClock } from './tick-clock.js'

/** The state of one `<ClonkParticles>`, outside React. It loads nothing until `mount`. */
export class Player implements ViewContext {
  readonly handle: ClonkParticlesRef
  props: PlaybackProps = {}
  private readonly engine = new Engine()
  readonly surroundings = this.engine.surroundings
  private readonly world: ScriptApi = createScriptApi(this.engine)
  private readonly loader: DefinitionLoader
  private readonly clock = new TickClock()
  private timeScale = 1
  /** The world's count of ticks when the clock last ran one. */
  private clockTicks = 0
  private mounted = false
  private askedForFrame = false

  constructor(private readonly root: RootStore) {
    const { world } = this
    world.configure({})
    this.handle = withHandle(new Group(), world)
    // On the ref, a method reports what goes wrong instead of throwing into the app's event handler or frame.
    for (const [name, method] of Object.entries(world)) {
      if (typeof method !== 'function') continue
      const failed = name === 'snapshot' ? [] : false
      const guarded = (...values: unknown[]): unknown =>
        this.guard(() => Reflect.apply(method, world, values)) ?? failed
      Object.assign(this.handle, { [name]: guarded })
    }
    this.loader = new DefinitionLoader(this.engine, this.handle, this)
    this.engine.onChange = this.invalidate
  }

  /** How far to interpolate the last tick. One that the user ran with `tick()` is shown complete. */
  get blend(): number {
    return this.clockTicks === this.world.ticks ? this.clock.phase : 1
  }

  readonly report = createReporter(() => this.props)

  /** After each render. A bad prop keeps its last good value, and the others still apply. */
  update(props: PlaybackProps): void {
    const before = this.props
    this.props = props
    for (const key of WORLD_OPTIONS)
      if (props[key] !== before[key]) this.guard(() => this.world.configure({ [key]: props[key] }))
    const { timeScale = 1 } = props
    if (timeScale >= 0 && timeScale <= 100) this.timeScale = timeScale
    else this.report(new ParticleConfigError('timeScale', `${show(timeScale)} is not a number from 0 to 100`))
    if (this.mounted) this.load()
    this.invalidate()
  }

  mount(): () => void {
    if (isMarked(this.root.getState().gl, 'isWebGPURenderer')) {
      const problem = 'is WebGL-only, and this canvas has a WebGPURenderer; it draws nothing here'
      this.report(new Error(`r3f-particle-kit: <ClonkParticles> ${problem}`))
    } else {
      this.mounted = true
      this.load()
    }
    return () => {
      this.mounted = false
      this.loader.dispose()
    }
  }

  frame(state: RootState, delta: number): void {
    const { world, props, handle, loader } = this
    const idle = state.frameloop === 'demand' && !this.askedForFrame
    this.askedForFrame = false
    // The clock waits for the files, so that a seed gives the same picture however long they take.
    if (!loader.ready || props.paused) return
    const seconds = frameTime(delta, idle)
    for (let ticks = this.clock.advance(seconds * this.timeScale); ticks > 0; ticks--) {
      handle.tick(this.script)
      this.clockTicks = world.ticks
    }
    this.askedForFrame = this.timeScale > 0 && (world.alive > 0 || !!props.onTick)
    if (this.askedForFrame) this.invalidate()
  }

  private readonly script = (): void => this.props.onTick?.(this.handle)

  private readonly invalidate = (): void => this.root.getState().invalidate()

  private load(): void {
    this.loader.show(pairSources(this.props.src, this.report), (definitions) => {
      this.invalidate()
      this.props.onLoad?.(definitions, this.handle)
    })
  }

  private guard<Result>(action: () => Result): Result | undefined {
    try {
      return action()
    } catch (error) {
      this.report(error)
    }
  }
}
