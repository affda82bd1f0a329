import { notOneOf } from './error.js'
import { leaf, type Leaf } from './leaf.js'

export function boolean(): Leaf<boolean, boolean> {
  return leaf({ kind: 'boolean' }, 'is not true or false', (value) =>
    typeof value === 'boolean' ? value : undefined,
  )
}

export function text(): Leaf<string, string> {
  return leaf({ kind: 'text' }, 'is not a string with something in it', (value) =>
    typeof value === 'string' && value ? value : undefined,
  )
}

/** One of a few words. `noun` names them in a message: "a blending mode". */
export function choice<const Option extends string | boolean>(
  noun: string,
  options: readonly Option[],
): Leaf<Option, Option> {
  return leaf(
    { kind: 'choice', options },
    (value) => notOneOf(value, noun, options.map(String)),
    (value) => options.find((option) => option === value),
  )
}
