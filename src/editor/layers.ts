import { readEffect, type EffectLayer } from '../effects/effect.js'
import { fullKit } from '../features/full-kit.js'
import type { Patch, Tunable } from '../store/tunable.js'
import { show } from '../values/error.js'
import { combine, replaceOverrides, type Change } from './change.js'
import type { Editor } from './editor.js'
import { asEffect, type ListedPreset } from './preset-table.js'
import { linksOf, redirect } from './sub-emitters.js'
import { configOf, layersOf, optionsOf } from './target-options.js'

/** The layers that were hidden before one was soloed, by effect. */
const hiddenBeforeSolo = new WeakMap<Tunable, string[]>()

/** Edits the list of an effect's layers. Each method is one step of the history, and throws if the result is refused. */
export class LayerList {
  constructor(
    private readonly editor: Editor,
    private readonly effect: Tunable,
  ) {}

  get names(): string[] {
    return this.layers.map(({ name }) => name)
  }

  private get layers(): readonly EffectLayer[] {
    return this.effect.effect!().layers
  }

  /** Adds a preset's layers, or a blank one. */
  add(preset?: ListedPreset): void {
    const added = preset ? asEffect(preset).layers : [{ name: 'layer' }]
    const names = new Map<string, string>()
    for (const { name } of added) names.set(name, this.freeName(name, [...names.values()]))
    const renamed = added.map((layer) => ({ ...redirect(layer, names), name: names.get(layer.name)! }))
    const cleared = renamed.map(({ name }) => this.tuned(name))
    this.commit([...this.layers, ...renamed], ...cleared, { chosen: this.address(renamed[0].name) })
  }

  duplicate(name: string): void {
    const at = this.indexOf(name)
    const copy = { ...this.layers[at], name: this.freeName(name) }
    const chosen = this.address(copy.name)
    this.commit(this.layers.toSpliced(at + 1, 0, copy), this.tuned(copy.name, this.overridesOf(name)), {
      chosen,
    })
  }

  rename(name: string, typed: string): void {
    const next = typed.trim()
    if (next === name) return
    if (!next) throw new Error('A layer needs a name')
    if (this.indexOf(next) >= 0) throw new Error(`${show(next)} is already the name of a layer`)
    const { layers, change } = this.redirected(name, next)
    const moved = { ...this.overridesOf(name), ...change.overrides![this.address(name)] }
    this.commit(
      layers.map((layer) => (layer.name === name ? { ...layer, name: next } : layer)),
      change,
      this.tuned(name),
      this.tuned(next, moved),
      { chosen: this.address(next) },
    )
  }

  /** Later layers are drawn over earlier ones. */
  move(name: string, to: number): void {
    const from = this.indexOf(name)
    if (to === from || to < 0 || to >= this.layers.length) return
    this.commit(this.layers.toSpliced(from, 1).toSpliced(to, 0, this.layers[from]))
  }

  /** The sub-emitters that emit into it go with it. */
  remove(name: string): void {
    const at = this.indexOf(name)
    const { layers, change } = this.redirected(name, undefined)
    const rest = layers.toSpliced(at, 1)
    const neighbour = rest[at] ?? rest[at - 1]
    const chosen = neighbour ? this.address(neighbour.name) : this.effect.name
    this.commit(rest, change, this.tuned(name), { chosen })
  }

  isHidden(name: string): boolean {
    return (this.overridesOf(name)?.visible ?? this.layers[this.indexOf(name)]?.visible) === false
  }

  isSolo(name: string): boolean {
    return this.layers.length > 1 && this.names.every((other) => this.isHidden(other) !== (other === name))
  }

  toggleHidden(name: string): void {
    this.editor.commit(this.shown(name, this.isHidden(name)))
  }

  /** Hides all the others or, if they are hidden, shows those that were shown before. */
  toggleSolo(name: string): void {
    const { names, effect } = this
    if (!names.some((other) => this.isSolo(other)))
      hiddenBeforeSolo.set(
        effect,
        names.filter((other) => this.isHidden(other)),
      )
    const hidden = this.isSolo(name)
      ? (hiddenBeforeSolo.get(effect) ?? [])
      : names.filter((other) => other !== name)
    this.editor.commit(combine(...names.map((other) => this.shown(other, !hidden.includes(other)))))
  }

  private shown(name: string, visible: boolean): Change {
    const asListed = visible === (this.layers[this.indexOf(name)].visible ?? true)
    return { overrides: { [this.address(name)]: { visible: asListed ? undefined : visible } } }
  }

  private address(name: string): string {
    return `${this.effect.name}/${name}`
  }

  private indexOf(name: string): number {
    return this.layers.findIndex((layer) => layer.name === name)
  }

  private overridesOf(name: string): Patch | undefined {
    return this.editor.snapshot.overrides[this.address(name)]
  }

  private tuned(name: string, patch?: Patch): Change {
    return replaceOverrides(this.editor.snapshot, this.address(name), patch)
  }

  private freeName(wanted: string, alsoTaken: string[] = []): string {
    let name = wanted
    for (let n = 2; this.indexOf(name) >= 0 || alsoTaken.includes(name); n++)
      name = `${wanted.replace(/ \d+$/, '')} ${n}`
    return name
  }

  /** Points every sub-emitter that names a layer at another name, or removes it: in the layers, and in overrides. */
  private redirected(name: string, next: string | undefined): { layers: EffectLayer[]; change: Change } {
    const { snapshot } = this.editor
    const outside = new Map([[this.address(name), next && this.address(next)]])
    const inside = new Map([...outside, [name, next]])
    const own = layersOf(snapshot, this.effect)
    const changes = snapshot.targets.flatMap((target): Change[] => {
      if (!target.kit || target.kind === 'effect') return []
      const options = optionsOf(snapshot, target)
      const ownLayer = own.includes(target)
      const asListed = !options.given.subEmitters && !snapshot.overrides[target.name]?.preset
      if (ownLayer && asListed) return []
      const config = configOf(options)
      const after = redirect(config, ownLayer ? inside : outside)
      return after === config ? [] : [{ overrides: { [target.name]: { subEmitters: linksOf(after) } } }]
    })
    return { layers: this.layers.map((layer) => redirect(layer, inside)), change: combine(...changes) }
  }

  private commit(layers: readonly EffectLayer[], ...changes: Change[]): void {
    const effect = readEffect(fullKit, { ...this.effect.effect!(), layers })
    this.editor.commit(combine({ effects: { [this.effect.name]: effect } }, ...changes))
  }
}
