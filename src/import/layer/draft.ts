import type { EffectLayer } from '../../effects/effect.js'
import type { Asset } from '../assets/asset.js'
import type { ImportNote } from '../result.js'

export type LayerConfig = { -readonly [Key in keyof EffectLayer]: EffectLayer[Key] }
export type Item<Key extends 'forces' | 'colliders' | 'subEmitters' | 'bursts'> = NonNullable<
  EffectLayer[Key]
>[number]
export type Shape = NonNullable<EffectLayer['shape']>

/** A layer while it is being converted: its config so far, the files that it uses, and its notes. */
export class Draft {
  readonly config: LayerConfig
  readonly notes: ImportNote[] = []
  readonly assets: Asset[] = []

  constructor(name: string) {
    this.config = { name }
  }

  /** `undefined` leaves a key as it is. */
  set(values: Partial<LayerConfig>): void {
    for (const [key, value] of Object.entries(values))
      if (value !== undefined) Reflect.set(this.config, key, value)
  }

  add<Key extends 'forces' | 'colliders' | 'subEmitters' | 'bursts'>(key: Key, item: Item<Key>): void {
    Reflect.set(this.config, key, [...(this.config[key] ?? []), item])
  }

  /** Returns the asset's URL. */
  use(asset: Asset): string {
    this.assets.push(asset)
    return asset.url
  }

  dropped(setting: string, message: string): void {
    this.note(setting, 'dropped', message)
  }

  approximated(setting: string, message: string): void {
    this.note(setting, 'approximated', message)
  }

  private note(setting: string, kind: ImportNote['kind'], message: string): void {
    if (!this.notes.some((note) => note.setting === setting && note.message === message))
      this.notes.push({ layer: this.config.name, setting, kind, message })
  }
}

/** Gives each name once: the second `smoke` is `smoke 2`. A name that is there already is never taken from its owner. */
export function uniqueNames(names: readonly string[], separator = ' ', taken = new Set<string>()): string[] {
  const given = new Set(names.map((name) => name.toLowerCase()))
  const counts = new Map<string, number>()
  return names.map((name) => {
    let free = name
    let count = counts.get(name) ?? 1
    while (taken.has(free.toLowerCase()) || (free !== name && given.has(free.toLowerCase())))
      free = `${name}${separator}${++count}`
    counts.set(name, count)
    taken.add(free.toLowerCase())
    return free
  })
}
