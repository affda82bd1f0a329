import * as v from 'valibot'
import type { Follow } from '../values/live.js'
import { direction, number, vector, type Vec3 } from '../values/numbers.js'
import { list } from '../values/structure.js'
import type { birthEntries } from './birth.js'
import type { emissionEntries } from './emission.js'
import type { Output } from './entries.js'
import type { LayerOptions } from './layer.js'
import type { lookEntries } from './look.js'
import type { motionEntries } from './motion.js'
import type { TextureValue } from './texture.js'

/** A force, shape or collider as the core sees it. The feature of that `type` knows the rest. */
export interface KindConfig {
  type: string
  position?: Vec3
  follow?: Follow
}

export interface ColliderConfig extends KindConfig {
  response: 'bounce' | 'reverse' | 'stop' | 'kill'
  restitution?: number
  friction: number
}

/** The schemas whose choices depend on which features are listed. */
export type Choices = Record<'shape' | 'force' | 'collider' | 'texture', v.GenericSchema>

type Optional<Schema extends v.GenericSchema> = v.OptionalSchema<Schema, v.InferInput<Schema>>
type ListOf<Item extends v.GenericSchema> = ReturnType<typeof list<Item>>

export interface ChoiceEntries<Of extends Choices> {
  birth: {
    /** Where particles start, and the direction in which `speed` acts. Default `{ type: 'point' }`. */
    shape: Optional<Of['shape']>
  }
  motion: {
    /** Summed: `[{ type, … }]`. Default: none. */
    forces: Optional<ListOf<Of['force']>>
    /** Solids in the way: `[{ type, response, restitution, friction, … }]`. Default: none. */
    colliders: Optional<ListOf<Of['collider']>>
  }
  look: {
    /** A `Texture`, a URL, a built-in `{ sprite }` or `{ paint, size }`. Default `null`, the procedural disc. */
    texture: Optional<Of['texture']>
  }
}

export const choiceEntries = ({ shape, force, collider, texture }: Choices): ChoiceEntries<Choices> => ({
  birth: { shape: v.optional(shape, { type: 'point' }) },
  motion: { forces: v.optional(list(force), []), colliders: v.optional(list(collider), []) },
  look: { texture: v.optional(texture, null) },
})

/** What `emit` takes beside the birth values. */
export const emitEntries = {
  /** Where the shape is put, in world space. Default: at the emitter. */
  position: v.optional(vector()),
  /** Where the shape's +y points, in world space. Particles leave along it, or within a `cone` round it. */
  direction: v.optional(direction()),
  /** Particles leave within this angle of `direction`, in radians. Default: a `cone` shape's angle, else 0. */
  spread: v.optional(number({ min: 0, max: 2 * Math.PI })),
  /** Where a `spring` pulls them, in world space. Default: each one's place in the shape. */
  home: v.optional(vector()),
}

type CoreEntries = typeof emissionEntries & typeof birthEntries & typeof motionEntries & typeof lookEntries

/** A whole config in normal form, as the core sees it. It holds the features' options too. */
export interface ResolvedConfig extends Output<CoreEntries>, LayerOptions {
  shape: KindConfig
  forces: KindConfig[]
  colliders: ColliderConfig[]
  texture: TextureValue
}

/** Options as they are written, by key. */
export type Patch = Readonly<Record<string, unknown>>

/** The keys that were given, checked and in normal form, before any default. */
export type GivenConfig = Partial<ResolvedConfig>
