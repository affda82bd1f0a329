import type { Vec3 } from '../../values/numbers.js'

/** A part of a three.quarks file. What is absent or of the wrong type mostly reads as the fallback. */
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

  /** A number in quotes counts, as it does in three.quarks' sums. Any other text is refused. */
  number(key: string, fallback = 0): number {
    const { value } = this.get(key)
    if (typeof value !== 'number' && typeof value !== 'string') return fallback
    if (Number.isNaN(Number(value)))
      throw new Error(`has "${key}": ${JSON.stringify(String(value).slice(0, 40))}, which is not a number`)
    return Math.max(-1e9, Math.min(1e9, Number(value)))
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
