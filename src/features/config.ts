// The public types of the config, put together from the core's options and those of the listed features.
import type * as v from 'valibot'
import type { birthEntries } from '../config/birth.js'
import type { emissionEntries } from '../config/emission.js'
import type { Input, Output, WithoutDefaults } from '../config/entries.js'
import type { Group } from '../config/feature.js'
import type { layerEntries } from '../config/layer.js'
import type { lookEntries } from '../config/look.js'
import type { motionEntries } from '../config/motion.js'
import type { ChoiceEntries, emitEntries } from '../config/schema.js'
import type { TextureValue } from '../config/texture.js'
import type * as sprites from '../sprites/index.js'
import type * as base from './base.js'
import type * as listed from './index.js'
import type { SubEmitterEntries } from './motion/sub-emitters/index.js'
import type { MorphEntries } from './shapes/morph/schema.js'

type AnyFeature = (typeof base)[keyof typeof base] | (typeof listed)[keyof typeof listed]

type SchemaOf<Kind extends string, Feature = AnyFeature> =
  Feature extends Record<Kind, { schema: infer Schema extends v.GenericSchema }> ? Schema : never

type Variant<Kind extends string> = v.GenericSchema<
  v.InferInput<SchemaOf<Kind>>,
  v.InferOutput<SchemaOf<Kind>>
>

type Accepting<Name extends Group, Feature> = Feature extends { options: Record<Name, infer Own> }
  ? (own: Own) => void
  : never

/** All the entries that the features add to a group: the intersection, by way of what would suit each function. */
type OptionsOf<Name extends Group> =
  Accepting<Name, AnyFeature> extends (own: infer Own) => void ? Own : never

type Choices = ChoiceEntries<{
  shape: Variant<'shape'>
  force: Variant<'force'>
  collider: Variant<'collider'>
  texture: v.GenericSchema<TextureValue<keyof typeof sprites>>
}>

type Birth = Choices['birth'] & typeof birthEntries & OptionsOf<'birth'>
type Emission = typeof emissionEntries & OptionsOf<'emission'>
type Motion = Choices['motion'] &
  typeof motionEntries &
  OptionsOf<'motion'> &
  MorphEntries<Variant<'shape'>> &
  SubEmitterEntries<WithoutDefaults<Birth>>
type Look = Choices['look'] & typeof lookEntries & OptionsOf<'look'>
type All = Emission & Birth & Motion & Look

/** A config as it is written: in props, presets, effect files, `tune` and `createSimulation`. */
export type ParticleConfig = Input<All>

/** The same, with what only a layer of an effect takes. */
export type LayerConfig = Input<All & typeof layerEntries>

/** A whole config in normal form, with every feature's options. */
export type FullConfig = Output<All>

/** What one `emit` call may change. A birth value that is left out is the emitter's, and `velocity` is in world space. */
export type EmitOverrides = Input<typeof emitEntries & WithoutDefaults<Birth>>
