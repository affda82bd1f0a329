import * as v from 'valibot'
import { notOneOf, ParticleConfigError, show } from './error.js'

/** An object that refuses keys it does not know. `noun` names it in a message: "a burst". */
export function record<const Entries extends v.ObjectEntries>(
  noun: string,
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === 'never') return notOneOf(input, `an option of ${noun}`, Object.keys(entries))
    return expected === 'Object'
      ? `is not ${noun}, which is an object`
      : `is not allowed; ${noun} needs this value`
  })
}

export type Tagged<Type extends string, Entries extends v.ObjectEntries> = v.StrictObjectSchema<
  { type: v.LiteralSchema<Type, undefined> } & Entries,
  v.ErrorMessage<v.StrictObjectIssue>
>

/** One member of a `variant`. */
export function tagged<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): Tagged<Type, Entries> {
  return record(`"${type}"`, { type: v.literal(type), ...entries })
}

/** Any of some `tagged` records. `explain` may say what is wrong with an unknown type, in place of the nearest spelling. */
export function variant(
  noun: string,
  options: readonly Tagged<string, v.ObjectEntries>[],
  explain: (type: unknown) => string | undefined,
): v.GenericSchema {
  const types = options.map(({ entries }) => entries.type.literal)
  return v.variant('type', options, ({ path, input }) =>
    path
      ? (explain(input) ?? notOneOf(input, noun, types))
      : `is not ${noun}, which is an object with a type`,
  )
}

export function list<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<readonly v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.array(item, 'is not a list') as v.GenericSchema<
    readonly v.InferInput<Item>[],
    v.InferOutput<Item>[]
  >
}

/** The value in normal form. Throws a `ParticleConfigError` for the first fault, with its path from `at`. */
export function read<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  at = '',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true })
  if (result.success) return result.output
  const [{ path = [], input, message }] = result.issues
  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
  throw new ParticleConfigError((at + steps.join('')).replace(/^\./, ''), `${show(input)} ${message}`)
}

/**
 * Reads only the keys that are given, and adds no defaults: one layer of a merge. `undefined` is ignored.
 * `explain` may say what is wrong with an unknown key, in place of the nearest spelling.
 */
export function readGiven<Entries extends Record<string, v.GenericSchema>>(
  entries: Entries,
  value: unknown,
  at = '',
  explain?: (key: string) => string | undefined,
): { [Key in keyof Entries]?: v.InferOutput<Entries[Key]> } {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new ParticleConfigError(at, `${show(value)} is not an object of options`)
  }
  const given: Record<string, unknown> = {}
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined) continue
    const path = at ? `${at}.${key}` : key
    if (!Object.hasOwn(entries, key)) {
      const problem = explain?.(key) ?? notOneOf(key, 'an option', Object.keys(entries))
      throw new ParticleConfigError(path, `${show(key)} ${problem}`)
    }
    given[key] = read(entries[key], item, path)
  }
  return given as { [Key in keyof Entries]?: v.InferOutput<Entries[Key]> }
}
