import { Fields, type UnityObject } from './fields.js'
import { entriesOf, settled, type Yaml } from './yaml.js'

const LONGEST_LIST = 10_000
const DEEPEST_PATH = 32

/** A copy of `node` with `value` at the end of the steps. What is parsed is shared among instances, so it never changes. */
function withValue(node: Yaml, [step, ...rest]: string[], value: Yaml, growing: boolean): Yaml {
  if (step === undefined) return value
  if (step !== 'Array') {
    const entries = new Map(entriesOf(node))
    return entries.set(step, withValue(settled(entries.get(step)), rest, value, growing))
  }
  const items: Yaml[] = Array.isArray(node) ? [...node] : []
  if (rest[0] === 'size') {
    // Unity fills a longer list with copies of its last item.
    const length = Math.min(LONGEST_LIST, Number(value) || 0)
    return Array.from({ length }, (_, i) => items[i] ?? items.at(-1))
  }
  const index = Number(/^data\[(\d+)\]$/.exec(rest[0])?.[1])
  if (index < items.length + Number(growing))
    items[index] = withValue(items[index], rest.slice(1), value, growing)
  return items
}

/** Applies an instance's `m_Modifications`. `find` gives the object that a target names, unless it is gone. */
export function applyOverrides(
  modifications: readonly Fields[],
  find: (target: Fields) => UnityObject | undefined,
): void {
  const pathOf = (each: Fields): string => each.get('propertyPath').text()
  const sizes = modifications.filter((each) => pathOf(each).endsWith('.Array.size'))
  const listOf = (each: Fields): string =>
    `${each.get('target').fileId} ${pathOf(each).replace(/\.Array\.(?!.*\.Array\.).*/, '')}`
  const sized = new Set(sizes.map(listOf))
  for (const each of new Set([...sizes, ...modifications])) {
    const object = find(each.get('target'))
    const steps = pathOf(each).split('.')
    if (!object || steps.length > DEEPEST_PATH) continue
    const reference = each.get('objectReference')
    const value = reference.fileId ? reference : each.get('value').text()
    const { node, scope } = object.fields
    // Items past a list's size are left over from when it was longer.
    object.fields = new Fields(withValue(node, steps, value, !sized.has(listOf(each))), scope)
  }
}
