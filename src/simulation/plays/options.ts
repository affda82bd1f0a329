import * as v from 'valibot'
import type { Kit } from '../../config/kit.js'
import type { ResolvedConfig } from '../../config/schema.js'
import type { Between } from '../../values/between.js'
import type { ColorValue, Palette } from '../../values/colors.js'
import { refuse } from '../../values/error.js'
import { leaf, readEach } from '../../values/leaf.js'
import { follow, live, type Follow } from '../../values/live.js'
import { direction, number, readNumber, vector, type Vec3, type Vector } from '../../values/numbers.js'
import { readGiven } from '../../values/structure.js'

type Vec4 = [x: number, y: number, z: number, w: number]

/** Where and how one play runs, in world space. A place, turn or scale that is left out is the effect's own. */
export interface SpawnOptions<Color = Palette | Between<ColorValue>> {
  /** Where it stands. */
  position?: Vector
  /** Where its +y points. */
  direction?: Vector
  /** Its whole turn, in place of `direction`. */
  quaternion?: Readonly<Vec4> | { x: number; y: number; z: number; w: number }
  /** Multiplies its places, speeds and sizes. */
  scale?: number
  /** Replaces the `color` of each layer that has no `keepColor`. */
  color?: Color
  /** The same seed gives the same particles. Default: a different one for each play. */
  seed?: number
  /** Moves with it. With no `direction` or `quaternion`, it also turns with an object. */
  follow?: Follow
  /** Its last particle has died, and no more will be born. */
  onComplete?: () => void
}

/** The same, checked and copied. */
export interface PlayOptions extends SpawnOptions<ResolvedConfig['color']> {
  position?: Vec3
  direction?: Vec3
  quaternion?: Vec4
}

function readQuaternion(value: unknown): Vec4 | undefined {
  const { x, y, z, w } = (value ?? {}) as Record<string, unknown>
  const parts = readEach(Array.isArray(value) ? value : [x, y, z, w], (part) => readNumber(part))
  return parts?.length === 4 && Math.hypot(...parts) > 1e-12 ? (parts as Vec4) : undefined
}

const entries = {
  position: vector(),
  direction: direction(),
  quaternion: leaf({ kind: 'numbers' }, 'is not a Quaternion or [x, y, z, w], not all zero', readQuaternion),
  scale: number({ min: 0 }),
  follow: follow(),
  onComplete: v.optional(live('a function', (value) => typeof value === 'function')),
}

/** Throws a `ParticleConfigError` for a bad option. */
export function readPlayOptions(kit: Kit, given: unknown = {}): PlayOptions {
  const { color, seed } = kit.entries
  const options = readGiven({ ...entries, color, seed }, given) as PlayOptions
  if (options.direction && options.quaternion)
    refuse('quaternion', options.quaternion, 'cannot be given together with direction')
  return options
}
