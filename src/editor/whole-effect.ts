import { outline } from '../config/outline.js'
import { fullKit } from '../features/full-kit.js'
import type { Tunable } from '../store/tunable.js'
import { same } from '../values/same.js'
import { read } from '../values/structure.js'
import { combine, type Change } from './change.js'
import { defined, layersOf, optionsOf, valuesOf, type StoreSnapshot } from './target-options.js'

/** What an effect's own row shows of one option. */
export interface SharedValue {
  /** That of every layer; of a list, the items that every layer has. */
  value: unknown
  /** Whether some layers have another value or, of a list, more items. */
  mixed: boolean
}

const isList = (key: string): boolean => outline(fullKit.entries[key]).form === 'list'

/** An option of all an effect's layers at once, as an editor treats several selected objects. */
export class WholeEffect {
  private readonly layers: Tunable[]
  private readonly values: Record<string, unknown>[]

  constructor(
    private readonly snapshot: StoreSnapshot,
    private readonly effect: Tunable,
  ) {
    this.layers = layersOf(snapshot, effect)
    this.values = this.layers.map((layer) => valuesOf(optionsOf(snapshot, layer)))
  }

  get(key: string): SharedValue {
    const normal = (value: unknown): unknown => read(fullKit.entries[key] as never, value)
    if (isList(key)) {
      const common = this.commonItems(key)
      return { value: common, mixed: this.listsOf(key).some(({ length }) => length > common.length) }
    }
    const values = this.values.filter((_, i) => this.reaches(i, key)).map((each) => each[key])
    const [value = this.values[0][key]] = values
    // A `seed` prop counts up through the layers.
    const mixed = key !== 'seed' && values.some((other) => !same(normal(other), normal(value)))
    return { value, mixed }
  }

  /** Gives every layer this value. Of a list, it replaces the items that all have, and each layer keeps its own. */
  set(key: string, value: unknown): Change {
    if (isList(key) && value !== undefined) {
      const common = this.commonItems(key)
      const lists = this.listsOf(key).map((items) => [
        ...this.without(key, items, common),
        ...(value as unknown[]),
      ])
      return combine(...this.layers.map((layer, i) => this.setList(layer, key, lists[i])))
    }
    // A layer's own override would win.
    const overridden = value === undefined ? [] : this.layers.filter((_, i) => this.reaches(i, key))
    return combine(...overridden.map(({ name }) => ({ overrides: { [name]: { [key]: undefined } } })), {
      overrides: { [this.effect.name]: { [key]: value } },
    })
  }

  /** A layer whose list is again what lies under its override is no longer tuned. */
  private setList(layer: Tunable, key: string, items: unknown[]): Change {
    const { overrides } = this.snapshot
    const others = defined({ ...overrides[layer.name], [key]: undefined })
    const untuned = { ...this.snapshot, overrides: { ...overrides, [layer.name]: others } }
    const under = valuesOf(optionsOf(untuned, layer))[key]
    return { overrides: { [layer.name]: { [key]: same(items, under) ? undefined : items } } }
  }

  private reaches(layer: number, key: string): boolean {
    return key !== 'color' || !this.values[layer].keepColor
  }

  private listsOf(key: string): unknown[][] {
    return this.values.map((values) => values[key] as unknown[])
  }

  /** Takes away one match for each of `removed`, however it was spelt. */
  private without(key: string, items: unknown[], removed: unknown[]): unknown[] {
    const normal = (list: unknown[]): unknown[] => read(fullKit.entries[key] as never, list)
    const left = normal(removed)
    const normals = normal(items)
    return items.filter((_, i) => {
      const at = left.findIndex((other) => same(other, normals[i]))
      return at < 0 || !left.splice(at, 1)
    })
  }

  private commonItems(key: string): unknown[] {
    return this.listsOf(key).reduce((common, items) =>
      this.without(key, common, this.without(key, common, items)),
    )
  }
}
