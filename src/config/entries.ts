import * as v from 'valibot'

/** The schema of each of some options, by key. */
export type Entries = Record<string, v.GenericSchema>

/** Options as they are written. */
export type Input<Of extends Entries> = { [Key in keyof Of]?: v.InferInput<Of[Key]> }

/** Options in normal form: ranges are pairs, curves are keys, colours are linear. */
export type Output<Of extends Entries> = { [Key in keyof Of]: v.InferOutput<Of[Key]> }

export type WithoutDefaults<Of> = {
  [Key in keyof Of]: Of[Key] extends { wrapped: infer Schema extends v.GenericSchema }
    ? v.OptionalSchema<Schema, undefined>
    : never
}

/** The same options for laying over others: what is left out stays out. */
export function withoutDefaults<Of extends Entries>(entries: Of): WithoutDefaults<Of> {
  return Object.fromEntries(
    Object.entries(entries).map(([key, schema]) => [
      key,
      v.optional((schema as v.OptionalSchema<v.GenericSchema, undefined>).wrapped),
    ]),
  ) as WithoutDefaults<Of>
}
