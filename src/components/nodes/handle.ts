import { MAX_PLAYS } from '../../config/limits.js'
import type { Kit } from '../../config/kit.js'
import { tooManyPlays } from '../../playback/field-controls.js'
import type { Controls, ParticleHandle } from '../../playback/handle.js'
import { readPlayOptions } from '../../simulation/plays/options.js'
import type { PlaySource } from '../../simulation/plays/play-source.js'
import { NO_PLAY, Play } from '../../simulation/plays/play.js'
import { checkArrays } from '../../simulation/snapshot.js'

/** What a handle needs of its component. `ParticleNode` describes each. */
interface Controlled {
  readonly context: { readonly kit: Kit }
  readonly callsWaiting: number
  readonly unplayable: boolean
  perform(call?: () => void, lasting?: unknown): void
  place(): void
  report(error: unknown): void
  changed(): void
  invalidate(): void
}

/** What a handle acts on: all of its component, or one layer. */
export interface HandleTarget {
  readonly controls: Controls | undefined
  /** Throws for a bad patch. */
  set(patch: unknown): void
}

/** The methods on a component's ref. They report what goes wrong instead of throwing, and ask for a frame. */
export function createHandle(node: Controlled, target: HandleTarget, layer = ''): ParticleHandle {
  const controls = (): Controls | undefined => {
    node.perform()
    return target.controls
  }
  const attempt = <Result>(action: () => Result): Result | undefined => {
    try {
      return action()
    } catch (error) {
      node.report(error)
    }
  }
  /** Returns what the action does, unless it fails or has to wait. */
  const act = <Result>(
    action: (controls: Controls) => Result,
    lasting?: unknown,
    startsAgain = false,
  ): Result | undefined => {
    let result: Result | undefined
    node.perform(() => {
      result = attempt(() => target.controls && action(target.controls))
      if (startsAgain) node.changed()
      else node.invalidate()
    }, lasting)
    return result
  }
  return {
    spawn(options) {
      const play = attempt(() => {
        if (node.callsWaiting >= MAX_PLAYS) throw tooManyPlays()
        return new Play<PlaySource>(readPlayOptions(node.context.kit, options))
      })
      if (!play || node.unplayable) return NO_PLAY
      node.perform(() => {
        if (!attempt(() => (target.controls?.start(play), target.controls))) play.end()
        node.invalidate()
      }, play)
      const { handle } = play
      return Object.assign(handle, { stop: () => (play.stop(), node.invalidate()) })
    },
    emit: (count, overrides) => act((each) => each.emit(count, overrides)) ?? -1,
    kill: (id) => !!act((each) => each.kill(id)),
    set(patch) {
      attempt(() => target.set(patch))
      node.invalidate()
    },
    play: () => act((each) => each.play(), `play${layer}`, true),
    pause: () => act((each) => each.pause(), `pause${layer}`),
    stop: () => act((each) => each.stop(), `stop${layer}`),
    clearParticles: () => act((each) => each.clearParticles()),
    restart: () => act((each) => each.restart(), `restart${layer}`, true),
    seek: (time) => act((each) => each.seek(time), `seek${layer}`, true),
    read(arrays) {
      try {
        checkArrays(arrays)
        node.place()
        return target.controls?.read(arrays, 0) ?? 0
      } catch (error) {
        node.report(error)
        return 0
      }
    },
    snapshot: () => controls()?.snapshot() ?? [],
    snapshotAsync: async () => controls()?.snapshotAsync() ?? [],
    get alive() {
      return target.controls?.alive ?? 0
    },
  }
}

/** What each object's getters read. */
const readers = /* @__PURE__ */ new WeakMap<object, Record<string, () => unknown>>()
/** Objects that differ in a getter's function get no common layout from V8, which slows all that three does to them. */
const getters: Record<string, (this: object) => unknown> = {}

/** Puts a handle's methods and getters on a three object. */
export function withHandle<Target extends object, Handle extends object>(
  object: Target,
  handle: Handle,
): Target & Handle {
  for (const [key, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(handle))) {
    if (descriptor.get) {
      readers.set(object, { ...readers.get(object), [key]: descriptor.get.bind(handle) })
      descriptor.get = getters[key] ??= function () {
        return readers.get(this)?.[key]()
      }
    }
    Object.defineProperty(object, key, descriptor)
  }
  return object as Target & Handle
}
