import type * as v from 'valibot'
import type { LeafInfo } from '../values/leaf.js'

export type Entries = Readonly<Record<string, unknown>>

/** One level of a schema, for the tools that are built from it: effect files, the panel, the docs. */
export type Outline = {
  /** The schema without its `optional` and `nullable` wrappers. */
  schema: v.GenericSchema
  optional: boolean
  nullable: boolean
  /** The default, as it is written. */
  fallback: unknown
} & (
  | { form: 'leaf'; info: LeafInfo }
  | { form: 'record'; entries: Entries }
  | { form: 'list'; item: unknown }
  /** The entries of each kind, without `type`. */
  | { form: 'variant'; kinds: Record<string, Entries> }
)

/** The parts of valibot's schemas that hold other schemas. */
interface Node extends v.GenericSchema {
  info?: LeafInfo
  wrapped?: Node
  default?: unknown
  item?: Node
  entries?: Entries
  options?: { entries: Entries & { type: { literal: string } } }[]
}

export function outline(of: unknown): Outline {
  let schema = of as Node
  const common = { optional: schema.type === 'optional', nullable: false, fallback: schema.default }
  for (; schema.wrapped; schema = schema.wrapped) common.nullable ||= schema.type === 'nullable'
  const { info, item, entries, options = [] } = schema
  if (info) return { ...common, schema, form: 'leaf', info }
  if (item) return { ...common, schema, form: 'list', item }
  if (entries) return { ...common, schema, form: 'record', entries }
  const kinds = options.map(({ entries: { type, ...rest } }) => [type.literal, rest])
  return { ...common, schema, form: 'variant', kinds: Object.fromEntries(kinds) }
}
