import type { FileSet } from '../file-set.js'
import type { Draft } from '../layer/draft.js'
import type { Frame } from '../layer/frame.js'
import type { Signal } from '../layer/signal.js'
import type { Generators } from './generators.js'
import type { Json } from './json.js'

export const [STRETCHED, MESH, TRAIL, FLAT, UPRIGHT] = [1, 2, 3, 4, 5]
/** three.quarks does some things once a frame. They are converted as they are at this rate. */
export const FRAME_RATE = 60

/** One `ParticleEmitter`, as each part's converter sees it. */
export interface Emitter {
  /** The whole file, and where its pictures are found. */
  readonly file: Json
  readonly files: FileSet
  readonly path: string
  readonly ps: Json
  readonly draft: Draft
  readonly frame: Frame
  readonly read: Generators
  readonly lifetime: Signal
  readonly speed: Signal
}

export const behaviorsOf = (ps: Json, ...types: string[]): Json[] =>
  ps.list('behaviors').filter((behavior) => types.includes(behavior.text('type')))
