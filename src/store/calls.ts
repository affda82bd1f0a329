// `spawn` and `emit` by name. Game code may run before its canvas has mounted, so a call waits for its target.
import type { ParticleHandle } from '../playback/handle.js'
import type { PlayHandle } from '../simulation/plays/play.js'
import { text } from '../values/choices.js'
import { notOneOf, ParticleConfigError, show } from '../values/error.js'
import { isMarked } from '../values/leaf.js'
import { read } from '../values/structure.js'
import { createWarner } from '../values/warn.js'
import type { Tunable } from './tunable.js'

/** How long a call waits, in seconds, and how many may. */
const PATIENCE = 10
const MAX_WAITING = 8192

interface Call {
  name: string
  run(handle: ParticleHandle): void
  drop?(): void
}

/** Game code reuses its vectors, so a call that waits keeps copies. */
function copyOf<Options>(options: Options): Options {
  if (typeof options !== 'object' || !options) return options
  const copy = (value: unknown): unknown => {
    if (Array.isArray(value)) return [...value]
    const isValue = ['isVector3', 'isQuaternion', 'isColor'].some((mark) => isMarked(value, mark))
    return isValue ? (value as { clone(): unknown }).clone() : value
  }
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [key, copy(value)])) as Options
}

export class NamedCalls {
  private readonly waiting = new Set<Call>()
  private readonly warn = createWarner()

  constructor(private readonly targets: () => readonly Tunable[]) {}

  spawn(name: string, options?: Parameters<ParticleHandle['spawn']>[0]): PlayHandle {
    const handle = this.find(name)
    if (handle) return handle.spawn(options)
    const copy = copyOf(options)
    let play: PlayHandle | undefined
    let dropped = false
    const call: Call = { name, run: (found) => (play = found.spawn(copy)), drop: () => (dropped = true) }
    this.wait(call)
    return {
      stop: () => (this.waiting.delete(call) ? call.drop!() : play?.stop()),
      get done() {
        return play?.done ?? dropped
      },
    }
  }

  emit(name: string, count: number, overrides?: Parameters<ParticleHandle['emit']>[1]): number {
    const handle = this.find(name)
    if (handle) return handle.emit(count, overrides)
    const copy = copyOf(overrides)
    this.wait({ name, run: (found) => found.emit(count, copy) })
    return -1
  }

  /** After the targets have changed. */
  runWaiting(): void {
    for (const call of this.waiting) {
      const handle = this.find(call.name)
      if (handle && this.waiting.delete(call)) call.run(handle)
    }
  }

  private find(name: string): ParticleHandle | undefined {
    read(text(), name, 'name')
    return this.targets().find((target) => target.name === name && target.handle)?.handle
  }

  private wait(call: Call): void {
    const complain = (): void => {
      const names = this.targets().flatMap(({ name, handle }) => (handle ? name : []))
      const problem =
        names.length > 0 ? notOneOf(call.name, 'a mounted name', names) : 'is not a mounted name'
      this.warn(`name: ${show(call.name)} ${problem}. A spawn or emit waits ${PATIENCE} s for it`)
    }
    if (this.waiting.size >= MAX_WAITING)
      throw new ParticleConfigError('name', `${MAX_WAITING} calls are waiting for names that are not mounted`)
    this.waiting.add(call)
    // While nothing is mounted, the canvas is likely still on its way.
    if (this.targets().length > 0) complain()
    setTimeout(() => {
      if (!this.waiting.delete(call)) return
      call.drop?.()
      complain()
    }, 1000 * PATIENCE)
  }
}
