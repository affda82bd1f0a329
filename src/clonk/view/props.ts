import type { ThreeElements } from '@react-three/fiber'
import type { Ref } from 'react'
import type { Group } from 'three'
import type { ParsedDefinition } from '../definition/parse.js'
import type { ScriptApi } from '../world/clonk-world.js'
import type { ClonkWorldOptions } from '../world/surroundings.js'
import type { ClonkSource } from './sources.js'

/** The group that holds the meshes, with the world's methods on it. It has no `define`: definitions come from `src`. */
export type ClonkParticlesRef = Group & ScriptApi

export interface PlaybackProps extends ClonkWorldOptions {
  /** The definitions to load: one source or a list of them. Compared by value. Default: none. */
  src?: ClonkSource | readonly ClonkSource[] | FileList | null
  /** Stops the clock; `tick()` on the ref still runs. Default false. */
  paused?: boolean
  /** Game seconds in a second, from 0 to 100. Default 1. */
  timeScale?: number
  /** Moves sprites between ticks. `false` draws as the game does, tick by tick on whole pixels. Default true. */
  smooth?: boolean
  /** Magnifies images without filtering. Default false. */
  pixelated?: boolean
  /** The game pixel that Parallaxity counts from, read at each draw. Default: the one at the view's top left. */
  scroll?: { x: number; y: number }
  /** Runs at the start of each tick, as the game's scripts do. */
  onTick?: (world: ClonkParticlesRef) => void
  /** Every source has loaded or failed, and these definitions are ready. It fires again when `src` changes. */
  onLoad?: (definitions: ParsedDefinition[], world: ClonkParticlesRef) => void
  /** A bad prop, a file that could not be used or a callback that threw. Default: `console.error`. */
  onError?: (error: Error) => void
}

export interface ClonkParticlesProps extends PlaybackProps, Omit<ThreeElements['group'], 'ref' | 'args'> {
  ref?: Ref<ClonkParticlesRef>
}

const PLAYBACK = [
  'src',
  'paused',
  'timeScale',
  'smooth',
  'pixelated',
  'scroll',
  'onTick',
  'onLoad',
  'onError',
]
export const WORLD_OPTIONS = ['seed', 'isSolid', 'wind', 'gravity', 'width', 'height', 'effectLevel'] as const

/** The props that are the group's own. */
export function groupProps(props: object): object {
  const taken: string[] = [...PLAYBACK, ...WORLD_OPTIONS]
  return Object.fromEntries(Object.entries(props).filter(([key]) => !taken.includes(key)))
}
