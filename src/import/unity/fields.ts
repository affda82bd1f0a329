import type { Vec3 } from '../../values/numbers.js'
import { entriesOf, settled, type Yaml } from './yaml.js'

export interface UnityObject {
  classId: number
  fields: Fields
}

/** The objects that a file's references can name, by their fileID. */
export type Scope = Map<string, UnityObject>

/** A part of a Unity object. What is absent or malformed reads as the fallback, as it does in Unity. */
export class Fields {
  constructor(
    readonly node: Yaml,
    readonly scope: Scope = new Map(),
  ) {}

  get present(): boolean {
    return this.node !== undefined
  }

  /** The first of these keys that is there: the present spelling, and then older ones. */
  get(...keys: string[]): Fields {
    const entries = entriesOf(this.node)
    const key = keys.find((each) => entries.has(each))
    return this.child(key === undefined ? undefined : entries.get(key))
  }

  has(key: string): boolean {
    return entriesOf(this.node).has(key)
  }

  keys(): string[] {
    return [...entriesOf(this.node).keys()]
  }

  list(): Fields[] {
    return Array.isArray(this.node) ? this.node.map((item) => this.child(item)) : []
  }

  text(): string {
    return typeof this.node === 'string' ? this.node : ''
  }

  /** This, as a number. An override is saved as text, which may have its editor's decimal comma. */
  value(fallback = 0): number {
    const value = parseFloat(this.text().replace(',', '.'))
    return Number.isNaN(value) ? fallback : value
  }

  /** A key's number, kept finite. */
  number(key: string, fallback = 0): number {
    return Math.max(-1e9, Math.min(1e9, this.get(key).value(fallback)))
  }

  flag(key: string, fallback = false): boolean {
    return this.number(key, Number(fallback)) !== 0
  }

  vector(key: string, fallback = 0): Vec3 {
    const vector = this.get(key)
    return [vector.number('x', fallback), vector.number('y', fallback), vector.number('z', fallback)]
  }

  /** A module, if it is on. */
  module(key: string): Fields | undefined {
    const module = this.get(key)
    return module.flag('enabled') ? module : undefined
  }

  /** Of a reference; empty where it is to nothing. */
  get fileId(): string {
    return this.get('fileID').text().replace(/^0$/, '')
  }

  /** Of a reference; empty where it stays within its file. */
  get guid(): string {
    return this.get('guid').text().toLowerCase()
  }

  /** What a reference within the file leads to. */
  get target(): UnityObject | undefined {
    return this.guid ? undefined : this.scope.get(this.fileId)
  }

  /** A reference that an override has set belongs to the overriding file, so it comes with its own scope. */
  private child(node: Yaml): Fields {
    return node instanceof Fields ? node : new Fields(settled(node), this.scope)
  }
}
