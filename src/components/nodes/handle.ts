import type { Controls, ParticleHandle } from '../../playback/handle.js'

/** What a handle needs of its component. `ParticleNode` describes each. */
interface Controlled {
  readonly controls: Controls | undefined
  perform(call?: () => void, lasting?: string): void
  report(error: unknown): void
  changed(): void
  invalidate(): void
}

/** The methods on a component's ref. They report what goes wrong instead of throwing, and ask for a frame. */
export function createHandle(node: Controlled): ParticleHandle {
  const controls = (): Controls | undefined => {
    node.perform()
    return node.controls
  }
  const act = (action: (controls: Controls) => void, lasting?: string, startsAgain = false): void =>
    node.perform(() => {
      try {
        action(node.controls!)
      } catch (error) {
        node.report(error)
      }
      if (startsAgain) node.changed()
      else node.invalidate()
    }, lasting)
  return {
    emit: (count, overrides) => act((target) => target.emit(count, overrides)),
    play: () => act((target) => target.play(), 'play', true),
    pause: () => act((target) => target.pause(), 'pause'),
    stop: () => act((target) => target.stop(), 'stop'),
    clearParticles: () => act((target) => target.clearParticles()),
    restart: () => act((target) => target.restart(), 'restart', true),
    seek: (time) => act((target) => target.seek(time), 'seek', true),
    snapshot: () => controls()?.snapshot() ?? [],
    snapshotAsync: async () => controls()?.snapshotAsync() ?? [],
    get alive() {
      return node.controls?.alive ?? 0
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
