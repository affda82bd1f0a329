import type * as v from 'valibot'
import type { birthEntries } from './birth.js'
import { emissionEntries } from './emission.js'
import { lookEntries } from './look.js'
import { motionEntries } from './motion.js'

/** The one flat config. Types, validation, defaults, the JSON Schema and the panel's controls all come from here. */
export const configEntries = { ...emissionEntries, ...motionEntries, ...lookEntries }

export type Input<Entries extends Record<string, v.GenericSchema>> = {
  [Key in keyof Entries]?: v.InferInput<Entries[Key]>
}
export type Output<Entries extends Record<string, v.GenericSchema>> = {
  [Key in keyof Entries]: v.InferOutput<Entries[Key]>
}

/** A config as it is written: in props, presets, effect files, `tune` and `createSimulation`. */
export type ParticleConfig = Input<typeof configEntries>
/** A whole config in normal form: ranges are pairs, curves are keys, colours are linear. */
export type ResolvedConfig = Output<typeof configEntries>
/** The keys that were given, checked and in normal form, before any default. */
export type GivenConfig = Partial<ResolvedConfig>
export type ResolvedBirth = Output<typeof birthEntries>
