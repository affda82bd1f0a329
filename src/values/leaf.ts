import * as v from 'valibot'

/** What a value is, for the tools that are built from the schema: panel controls and the JSON Schema. */
export interface LeafInfo {
  /** `live` is anything that plain data cannot hold: a function, a three object, a ref. */
  kind:
    | 'number'
    | 'index'
    | 'range'
    | 'vector'
    | 'rangeVector'
    | 'pair'
    | 'curve'
    | 'curveVector'
    | 'color'
    | 'palette'
    | 'gradient'
    | 'boolean'
    | 'choice'
    | 'text'
    | 'numbers'
    | 'vectors'
    | 'colors'
    | 'follow'
    | 'anchor'
    | 'texture'
    | 'geometry'
    | 'live'
  min?: number
  max?: number
  integer?: boolean
  /** A vector for which one number may stand. */
  uniform?: boolean
  /** Infinity is allowed, and `null` stands for it. */
  endless?: boolean
  /** Of a range: it is mostly one number, and is shown as one. */
  oftenFixed?: boolean
  /** A text that is a URL, which an effect's `base` resolves. */
  url?: boolean
  options?: readonly (string | boolean)[]
}

export type Leaf<Input, Output> = v.GenericSchema<Input, Output> & { readonly info: LeafInfo }

/** A list of more items than this counts as unchanged for as long as it is the same array, and as long. */
export const LARGE = 1024

/** So that a change of one number does not walk the 100,000 points that stand beside it in the config. */
function readLargeOnce<Output>(read: (value: unknown) => Output | undefined): typeof read {
  let known: WeakMap<object, [length: number, output: Output | undefined]> | undefined
  return (value) => {
    const { length } = (Array.isArray(value) || ArrayBuffer.isView(value) ? value : []) as ArrayLike<unknown>
    if (!(length > LARGE)) return read(value)
    const before = (known ??= new WeakMap()).get(value as object)
    if (before?.[0] === length) return before[1]
    const output = read(value)
    if (output === undefined) return output
    known.set(value as object, [length, output])
    if (Array.isArray(output)) known.set(output, [output.length, output])
    return output
  }
}

/**
 * One value of a config. `read` gives its normal form, which is valid input too, or undefined to refuse
 * it; `problem` then finishes the sentence that starts with the value.
 */
export function leaf<Input, Output = Input>(
  info: LeafInfo,
  problem: string | ((value: unknown) => string),
  read: (value: unknown) => Output | undefined,
): Leaf<Input, Output> {
  const readOnce = readLargeOnce(read)
  const schema = v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const output = readOnce(value)
      if (output !== undefined) return output
      addIssue({ message: typeof problem === 'string' ? problem : problem(value) })
      return NEVER
    }),
  )
  return Object.assign(schema as v.GenericSchema<Input, Output>, { info })
}

/** Every item read, or undefined if the value is no list or any item is refused. */
export function readEach<Item>(
  value: unknown,
  read: (item: unknown, index: number) => Item | undefined,
): Item[] | undefined {
  if (!Array.isArray(value)) return undefined
  const items = Array.from(value, read)
  return items.includes(undefined) ? undefined : (items as Item[])
}

/** Whether a value carries one of three's `isMesh`-style marks, which hold across copies of three. */
export function isMarked(value: unknown, mark: string): boolean {
  return !!(value as Record<string, unknown> | null | undefined)?.[mark]
}
