import type * as v from 'valibot'
import type { Entries, Output } from '../config/entries.js'
import type { Group } from '../config/feature.js'
import type { ResolvedConfig } from '../config/schema.js'
import type { RenderFeature } from '../render/feature.js'
import type { Sampler } from '../simulation/birth/shape.js'
import type { SimulationFeature } from '../simulation/feature.js'
import type { Kind } from '../simulation/kind.js'
import type { Force } from '../simulation/motion/force.js'
import type { Tagged } from '../values/structure.js'

/** Something that the kit can do, with all that it brings. Every part but the `name` is optional. */
export interface Feature<Config = never> extends SimulationFeature<Config>, RenderFeature<Config> {}

type Options = Partial<Record<Group, Entries>>
type Merged<Of extends Options> = Of['emission'] & Of['birth'] & Of['motion'] & Of['look']

/** The whole config as a feature sees it: the core's options and its own. */
export type ConfigWith<Of extends Options> = ResolvedConfig & Output<Extract<Merged<Required<Of>>, Entries>>

/** A feature with keys of its own in the flat config. */
export function defineFeature<Of extends Options>(
  name: string,
  options: Of,
  parts: Omit<Feature<ConfigWith<Of>>, 'name' | 'options'>,
): Omit<Feature, 'options'> & { options: Of } {
  return { name, options, ...parts }
}

export type KindParts<Schema extends v.GenericSchema, Made> = Omit<
  Kind<Made, v.InferOutput<Schema>>,
  'schema'
> &
  Pick<Feature, 'requires'>

/** A feature that is one `type` of force. */
export function defineForce<Schema extends Tagged<string, v.ObjectEntries>>(
  name: string,
  schema: Schema,
  { requires, ...kind }: KindParts<Schema, Force>,
): Feature & { force: { schema: Schema } } {
  return { name, requires, force: { schema, needs: { overLife: 'forceOverLife' }, ...kind } }
}

/** A feature that is one `type` of shape. */
export function defineShape<Schema extends Tagged<string, v.ObjectEntries>>(
  name: string,
  schema: Schema,
  { requires, ...kind }: KindParts<Schema, Sampler>,
): Feature & { shape: { schema: Schema } } {
  return { name, requires, shape: { schema, ...kind } }
}
