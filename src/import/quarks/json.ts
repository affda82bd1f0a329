import type { Vec3 } from '../../values/numbers.js'

/** A part of a three.quarks file. What is absent or of the wrong type reads as the fallback. */
export class Json {
  constructor(readonly value: unknown) {}

  get present(): boolean {
    return this.value !== undefined && this.value !== null
  }

  /** The first of these keys that is there: the present spelling, and then older ones. */
  get(...keys: string[]): Json {
    const parts = typeof this.value === 'object' && this.value ? (this.value as Record<string, unknown>) : {}
    return new Json(
      keys.map((key) => (Object.hasOwn(parts, key) ? parts[key] : null)).find((part) => part !== null),
    )
  }

  list(key: string): Json[] {
    const { value } = this.get(key)
    return Array.isArray(value) ? value.map((item) => new Json(item)) : []
  }

  text(key: string): string {
    const { value } = this.get(key)
    return typeof value === 'string' ? value : ''
  }

  number(key: string, fallback = 0): number {
    const { value } = this.get(key)
    return typeof value === 'number' ? Math.max(-1e9, Math.min(1e9, value)) : fallback
  }

  flag(key: string, fallback = false): boolean {
    return Boolean(this.get(key).value ?? fallback)
  }

  vector(key: string, fallback: Vec3 = [0, 0, 0]): Vec3 {
    return fallback.map((part, i) => this.get(key).number(String(i), part)) as Vec3
  }

  /** The item of one of the file's lists that has this uuid. */
  find(list: string, uuid: string): Json {
    return this.list(list).find((item) => uuid && item.text('uuid') === uuid) ?? new Json(undefined)
  }
}
