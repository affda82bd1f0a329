import type { EffectConfig } from '../effects/effect.js'

/** One enabled setting of the source that the effect does not play as the source does. */
export interface ImportNote {
  /** The layer's name; empty for a note on the whole effect. */
  layer: string
  /** The source's own name for it, or `shader` or `material`. */
  setting: string
  kind: 'dropped' | 'approximated'
  message: string
}

/** What became of one prefab, scene or three.quarks file. It has either an `effect` or an `error`. */
export interface ImportedEffect {
  /** The file's name and, in a package, the path within it. */
  source: string
  /** The file's name without its extension, safe to name a file by. */
  name: string
  effect?: EffectConfig
  /** Its pictures and models, each by the URL that `effect` gives it. */
  files: Record<string, Uint8Array>
  notes: ImportNote[]
  /** Why it could not be converted. It starts with `source`. */
  error?: string
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** A file with no effect, which is a failure only if it was asked for by name. Its message follows the file's name. */
export class NoParticles extends Error {
  constructor(message = 'holds no particle system') {
    super(message)
  }
}
