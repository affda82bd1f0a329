import * as v from 'valibot'
import { readEffect } from '../../effects/effect.js'
import { toPlain } from '../../effects/plain.js'
import { fullKit } from '../../features/full-kit.js'
import type { Patch } from '../../store/tunable.js'
import type { Editor } from './editor.js'
import { hasParticles } from './target-options.js'

/** Milliseconds. */
const SAVE_DELAY = 300

const savedSchema = v.object({
  version: v.literal(1),
  // `particles` is false for a target with a schema of its own, which only it can check.
  overrides: v.array(v.object({ name: v.string(), particles: v.boolean(), patch: v.looseObject({}) })),
  effects: v.array(v.object({ name: v.string(), effect: v.unknown() })),
})
type Saved = v.InferOutput<typeof savedSchema>
type SavedPatch = Saved['overrides'][number]

/** Keeps a store's tuning in `localStorage`. */
class Persistence {
  private text: string | null = null
  /** Overrides that wait for their target to mount. */
  private waiting: SavedPatch[] = []
  private readonly ownSchemaNames = new Set<string>()
  /** Set when damaged data could not be backed up, so that saving does not overwrite it. */
  private locked = false

  constructor(
    private readonly editor: Editor,
    private readonly key: string,
  ) {}

  restore(): void {
    this.text = localStorage.getItem(this.key)
    if (this.text === null) return
    try {
      const saved = v.parse(savedSchema, JSON.parse(this.text))
      const ready = saved.overrides.filter(({ particles }) => particles)
      for (const { patch } of ready) fullKit.readWithPreset(patch)
      const effects = Object.fromEntries(
        saved.effects.map(({ name, effect }) => [name, readEffect(fullKit, effect)]),
      )
      this.editor.apply({ effects })
      ready.forEach((entry) => this.take(entry))
      this.waiting = saved.overrides.filter(({ particles }) => !particles)
    } catch (error) {
      this.setAside(error)
    }
  }

  /** Restores the waiting overrides whose targets have now mounted. */
  restoreMounted(): void {
    for (const target of this.editor.store.getState().targets) {
      if (hasParticles(target)) continue
      this.ownSchemaNames.add(target.name)
      const entry = this.waiting.find(({ name }) => name === target.name)
      if (!entry) continue
      this.waiting = this.waiting.filter((other) => other !== entry)
      try {
        target.check(entry.patch)
        this.take(entry)
      } catch (error) {
        this.setAside(error)
      }
    }
  }

  save(): void {
    if (this.locked) return
    const { overrides, effects } = this.editor.store.getState()
    const live: string[] = []
    const plain = (name: string, patch: Patch = {}): Patch =>
      Object.fromEntries(
        Object.entries(patch).flatMap(([key, value]) => {
          try {
            return [[key, toPlain(value)]]
          } catch {
            return (live.push(`${key} of ${name}`), [])
          }
        }),
      )
    const tuned = Object.entries(overrides).map(([name, patch]) => ({
      name,
      particles: !this.ownSchemaNames.has(name),
      patch: plain(name, patch),
    }))
    const saved: Saved = {
      version: 1,
      overrides: [...this.waiting, ...tuned],
      effects: Object.entries(effects).map(([name, effect]) => ({ name, effect })),
    }
    localStorage.setItem(this.key, JSON.stringify(saved))
    if (live.length > 0) this.editor.report(`A reload will lose ${live.join(', ')}: only code can hold that.`)
  }

  private take({ name, patch }: SavedPatch): void {
    this.editor.apply({
      overrides: { [name]: { ...this.editor.store.getState().overrides[name], ...patch } },
    })
  }

  private setAside(cause: unknown): void {
    const problem = `The saved tuning is damaged (${(cause as Error).message}).`
    let aside = `${this.key}.damaged`
    try {
      for (let n = 2; (localStorage.getItem(aside) ?? this.text) !== this.text; n++)
        aside = `${this.key}.damaged.${n}`
      localStorage.setItem(aside, this.text!)
      localStorage.removeItem(this.key)
      this.editor.report(`${problem} It is set aside in localStorage as "${aside}".`)
    } catch {
      this.locked = true
      this.editor.report(`${problem} There is no room to set it aside, so nothing will be saved over it.`)
    }
  }
}

/** Restores the tuning saved under `key`, and saves each change. Returns a function that stops saving. */
export function persist(editor: Editor, key: string): () => void {
  const persistence = new Persistence(editor, key)
  let timer: ReturnType<typeof setTimeout> | undefined
  const withStorage = (action: () => void): void => {
    try {
      action()
    } catch (error) {
      editor.report(`The tuning cannot be kept across reloads: ${(error as Error).message}`)
    }
  }
  const flush = (): void => {
    if (timer === undefined) return
    clearTimeout(timer)
    timer = undefined
    withStorage(() => persistence.save())
  }
  withStorage(() => persistence.restore())
  persistence.restoreMounted()
  const unsubscribe = editor.store.subscribe((state, before) => {
    if (state.targets !== before.targets) persistence.restoreMounted()
    if (state.overrides !== before.overrides || state.effects !== before.effects)
      timer ??= setTimeout(flush, SAVE_DELAY)
  })
  globalThis.addEventListener?.('pagehide', flush)
  return () => {
    flush()
    unsubscribe()
    globalThis.removeEventListener?.('pagehide', flush)
  }
}
