import type { Controls, ParticleHandle } from '../../simulation/handle.js'
import type { ParticleNode } from './particle-node.js'

/** The methods on a component's ref. They report what goes wrong instead of throwing, and ask for a frame. */
export function createHandle(node: ParticleNode): ParticleHandle {
  const controls = (): Controls | undefined => {
    node.sync(false)
    return node.controls
  }
  const act = (action: (controls: Controls) => void, startsAgain = false): void => {
    try {
      const target = controls()
      if (target) action(target)
    } catch (error) {
      node.report(error)
    }
    if (startsAgain) node.changed()
    else node.invalidate()
  }
  return {
    emit: (count, overrides) => act((target) => target.emit(count, overrides)),
    play: () => act((target) => target.play(), true),
    pause: () => act((target) => target.pause()),
    stop: () => act((target) => target.stop()),
    clearParticles: () => act((target) => target.clearParticles()),
    restart: () => act((target) => target.restart(), true),
    seek: (time) => act((target) => target.seek(time), true),
    snapshot: () => controls()?.snapshot() ?? [],
    snapshotAsync: async () => controls()?.snapshotAsync() ?? [],
    get alive() {
      return node.controls?.alive ?? 0
    },
  }
}

/** Puts a handle's methods and getters on a three object. */
export function withHandle<Target extends object, Handle extends object>(
  object: Target,
  handle: Handle,
): Target & Handle {
  return Object.defineProperties(object, Object.getOwnPropertyDescriptors(handle)) as Target & Handle
}
