import type { ParticleDefinition } from '../definition/definition.js'
import type { ImageSize } from '../functions/types.js'
import type { ClonkOwner } from './owners.js'
import type { ClonkSnapshot } from './snapshot.js'
import type { ClonkWorldOptions } from './surroundings.js'

/**
 * The game's particle system. As in its scripts, numbers are cut to integers and default to 0, and a call returns
 * `false` for an unknown name but `true` when only the population limit stopped it.
 */
export interface ClonkWorld {
  /** Adds a definition, given the size of its Graphics.png. A namesake is replaced and its particles end. */
  define(definition: Partial<ParticleDefinition> & { name: string }, image: ImageSize): void
  /** Position in pixels; velocity and half-width `a` in tenths; `b` is `0xTTRRGGBB`. `back` draws behind the owner. */
  createParticle(
    name: string,
    x?: number,
    y?: number,
    xdir?: number,
    ydir?: number,
    a?: number,
    b?: number,
    owner?: ClonkOwner | null,
    back?: boolean,
  ): boolean
  /** Makes `amount` attempts, each at up to ±`level` / 2 tenths on either axis, with `a` and `b` between their bounds. */
  castParticles(
    name: string,
    amount?: number,
    level?: number,
    x?: number,
    y?: number,
    a0?: number,
    a1?: number,
    b0?: number,
    b1?: number,
    owner?: ClonkOwner | null,
  ): boolean
  /** The same, drawn behind the owner. */
  castBackParticles: ClonkWorld['castParticles']
  /** Adds to the velocity of every match, in tenths. No name matches all. */
  pushParticles(name?: string | null, ax?: number, ay?: number): boolean
  /** Ends the matches of that owner, or the unowned matches. No name matches all. */
  clearParticles(name?: string | null, owner?: ClonkOwner | null): boolean
  /** One particle of the definition named `Smoke`, `level` pixels in half-width. */
  smoke(x?: number, y?: number, level?: number, color?: number): boolean
  /**
   * Runs 28 ms of the game. `script` runs where the game's object scripts do: the unowned particles that it creates
   * move in this tick, and the owned ones from the next.
   */
  tick(script?: () => void): void
  /** Every living particle, oldest first. For tests and debugging. */
  snapshot(): ClonkSnapshot[]
  /** Changes the options that are named and keeps the particles. `undefined` restores a default. */
  configure(options: ClonkWorldOptions): void
  /** The wind at a pixel, from −100 to 100. */
  windAt(x: number, y: number): number
  /** Living particles. */
  readonly alive: number
  /** Ticks run. */
  readonly ticks: number
}

/** The functions that the game's scripts can call: all of a world but `define`. */
export type ScriptApi = Omit<ClonkWorld, 'define'>
