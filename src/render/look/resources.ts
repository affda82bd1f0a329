/**
 * Gives the resource that was last made under this name, if `key` is the same, and otherwise makes one. A resource is
 * disposed of once a change of config passes in which nothing asks for it.
 */
export type Keep = <Value extends Resource>(name: string, key: unknown, create: () => Value) => Value

interface Resource {
  dispose(): void
}

/** What the looks of one field hold from one config to the next: geometries, textures and buffers. */
export class Resources {
  private entries: { name: string; key: unknown; value: Resource; wanted: boolean }[] = []

  readonly keep: Keep = (name, key, create) => {
    let entry = this.entries.find((each) => each.name === name && each.key === key)
    if (!entry) this.entries.push((entry = { name, key, value: create(), wanted: true }))
    entry.wanted = true
    return entry.value as ReturnType<typeof create>
  }

  /** Disposes of all that `ask` does not `keep`. It does so afterwards, so that what is shared is not made again. */
  renew(ask?: () => void): void {
    for (const entry of this.entries) entry.wanted = false
    ask?.()
    for (const { value, wanted } of this.entries) if (!wanted) value.dispose()
    this.entries = this.entries.filter(({ wanted }) => wanted)
  }
}
