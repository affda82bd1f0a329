import type { Draft } from '../layer/draft.js'
import type { Frame } from '../layer/frame.js'
import type { Signal } from '../layer/signal.js'
import type { Fields } from './fields.js'
import type { Project } from './project.js'
import type { Node, Tree } from './tree.js'

/** One particle system, as each module's converter sees it. */
export interface System {
  readonly project: Project
  readonly tree: Tree
  readonly node: Node
  readonly draft: Draft
  readonly frame: Frame
  /** The ParticleSystem, its `InitialModule`, and its ParticleSystemRenderer. */
  readonly fields: Fields
  readonly main: Fields
  readonly renderer: Fields
  /** Whether the project's colour space is linear. */
  readonly linear: boolean
  /** The events of other systems' particles that set it off. With none, it plays by itself. */
  readonly setOffBy: ReadonlySet<string>
  /** The start values that other modules' laws depend on. */
  readonly lifetime: Signal
  readonly speed: Signal
  readonly size: Signal
}
