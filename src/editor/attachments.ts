import { createStore, delMany, getMany, setMany, type UseStore } from 'idb-keyval'
import { MathUtils } from 'three'

/** Longer strings and lists of numbers, such as pictures and meshes, are kept apart. */
const LONGEST_STRING = 2000
const LONGEST_LIST = 500

const database: UseStore = /* @__PURE__ */ createStore('r3f-particle-kit', 'attachments')

const isBulky = (value: unknown): boolean =>
  typeof value === 'string'
    ? value.length > LONGEST_STRING
    : Array.isArray(value) && value.length > LONGEST_LIST

/** The attachments that some JSON refers to. */
export const idsIn = (json: string): string[] => [
  ...new Set(Array.from(json.matchAll(/\{"\$attachment":"([\w-]+)"\}/g), ([, id]) => id)),
]

/** Keeps bulky values in IndexedDB, each once however often it is used, and leaves `{ $attachment: id }` in their place. */
export class Attachments {
  private readonly ids = new Map<string, string>()
  private readonly values = new Map<string, unknown>()

  stringify(plain: unknown): string {
    return JSON.stringify(plain, (_key, value) =>
      isBulky(value) ? { $attachment: this.idOf(value) } : value,
    )
  }

  /** An attachment that was not fetched is left out, with a call of `onMissing`. */
  parse(json: string, onMissing: () => void): unknown {
    return JSON.parse(json, (_key, value) =>
      typeof value?.$attachment === 'string' ? (this.values.get(value.$attachment) ?? onMissing()) : value,
    )
  }

  has(id: string): boolean {
    return this.values.has(id)
  }

  async fetch(ids: string[]): Promise<void> {
    const found = await getMany<unknown>(ids, database)
    found.forEach((value, i) => value !== undefined && this.idOf(value, ids[i]))
  }

  async store(ids: string[]): Promise<void> {
    await setMany(
      ids.map((id) => [id, this.values.get(id)]),
      database,
    )
  }

  async drop(ids: string[]): Promise<void> {
    if (ids.length > 0) await delMany(ids, database)
  }

  private idOf(value: unknown, known?: string): string {
    const content = typeof value === 'string' ? value : JSON.stringify(value)
    if (!this.ids.has(content)) this.ids.set(content, known ?? MathUtils.generateUUID())
    const id = this.ids.get(content)!
    this.values.set(known ?? id, value)
    return id
  }
}
