import { readEffect, type EffectConfig } from '../effects/effect.js'
import { toPlain } from '../effects/plain.js'
import { fullKit } from '../features/full-kit.js'
import { Attachments, idsIn } from './attachments.js'
import { combine, type Change } from './change.js'
import type { Editor } from './editor.js'
import {
  applyEdits,
  differences,
  entryKey,
  parseTuning,
  printTuning,
  splitKey,
  type Edits,
  type Entries,
  type SavedTuning,
} from './saved-tuning.js'
import { hasParticles } from './target-options.js'

/** Milliseconds. */
const SAVE_DELAY = 300

const idsOf = (edits: Edits): string[] => idsIn([...edits.values()].join())

function checkOption(option: string, value: unknown): void {
  if (option === 'preset') fullKit.readPreset(value)
  else fullKit.read({ [option]: value }, '', fullKit.layerEntries)
}

/**
 * Keeps a store's tuning and `localStorage` in step. Each side hands over only what it has changed, so tabs that share
 * a key share their work. Neither `save` nor `load` waits for anything unless there are attachments.
 */
class Persistence {
  stopped = false
  /** Whether some saved overrides wait for their target to mount. */
  waiting = false
  private readonly attachments = new Attachments()
  /** What the store and the storage held when they were last in step. */
  private ours: Entries
  private theirs: Entries = new Map()
  private readonly ownSchemas = new Set<string>()
  /** Set when damaged data could not be backed up, so that saving does not overwrite it. */
  private locked = false

  constructor(
    private readonly editor: Editor,
    private readonly key: string,
  ) {
    this.ours = this.entriesOfStore()
    this.noteTargets()
  }

  noteTargets(): void {
    for (const target of this.editor.snapshot.targets)
      if (!hasParticles(target)) this.ownSchemas.add(target.name)
  }

  /** Attachments go first, for another tab to find. A page that is `closing` cannot wait for them. */
  async save(closing = false, stored: string[] = []): Promise<void> {
    const saved = this.read()
    const live: string[] = []
    const edits = differences(this.ours, this.entriesOfStore(live))
    if (live.length > 0) this.editor.report(`A reload will lose ${live.join(', ')}: only code can hold that.`)
    if (this.locked || edits.size === 0) return
    const before = idsOf(saved.entries)
    const fresh = idsOf(edits).filter((id) => !before.includes(id) && !stored.includes(id))
    const storing = fresh.length > 0 ? this.attachments.store(fresh) : undefined
    if (storing && !closing) return storing.then(() => this.save(false, [...stored, ...fresh]))

    applyEdits(saved.entries, edits)
    for (const name of this.ownSchemas) saved.ownSchemas.add(name)
    localStorage.setItem(this.key, printTuning(saved))
    applyEdits(this.ours, edits)
    applyEdits(this.theirs, edits)
    const after = idsOf(saved.entries)
    await Promise.all([
      storing,
      this.attachments.drop(before.filter((id) => !after.includes(id))),
      this.load(),
    ])
  }

  /** Takes in what is new in the storage, except where the store has an edit still to save. */
  async load(fetched: string[] = []): Promise<void> {
    if (this.stopped) return
    const { entries, ownSchemas } = this.read()
    const unsaved = differences(this.ours, this.entriesOfStore())
    const mounted = new Set(this.editor.snapshot.targets.map(({ name }) => name))
    const waits = (key: string): boolean => ownSchemas.has(splitKey(key)[0]) && !mounted.has(splitKey(key)[0])
    const all = [...differences(this.theirs, entries)]
    const news = new Map(all.filter(([key]) => !unsaved.has(key) && !waits(key)))
    this.waiting = all.some(([key]) => waits(key))
    const absent = idsOf(news).filter((id) => !this.attachments.has(id) && !fetched.includes(id))
    if (absent.length > 0)
      return this.attachments.fetch(absent).then(() => this.load([...fetched, ...absent]))

    let change: Change
    try {
      change = combine(...[...news].map(([key, json]) => this.changeOf(key, json, ownSchemas)))
      this.editor.check({
        overrides: Object.fromEntries(
          Object.entries(change.overrides!).filter(([name]) => ownSchemas.has(name)),
        ),
      })
    } catch (error) {
      return this.setAside(error)
    }
    applyEdits(this.theirs, news)
    this.editor.apply(change)
    const now = this.entriesOfStore()
    applyEdits(this.ours, new Map([...news.keys()].map((key) => [key, now.get(key)])))
  }

  private changeOf(key: string, json: string | undefined, ownSchemas: Set<string>): Change {
    const [name, option] = splitKey(key)
    const lost = (): void => this.editor.report(`A picture of ${name} is gone from the browser's storage.`)
    const value = json && this.attachments.parse(json, lost)
    if (option === undefined) {
      if (value !== undefined) readEffect(fullKit, value)
      return { effects: { [name]: value as EffectConfig | undefined } }
    }
    if (!ownSchemas.has(name)) checkOption(option, value)
    return { overrides: { [name]: { [option]: value } } }
  }

  /** What plain data cannot hold is left out, and named in `live`. */
  private entriesOfStore(live: string[] = []): Entries {
    const { overrides, effects } = this.editor.snapshot
    const plain = (name: string, options: object): [string, unknown][] =>
      Object.entries(options).flatMap(([option, value]): [string, unknown][] => {
        try {
          return value === undefined ? [] : [[option, toPlain(value)]]
        } catch {
          return (live.push(`${option} of ${name}`), [])
        }
      })
    const entries: Entries = new Map()
    for (const [name, patch = {}] of Object.entries(overrides))
      for (const [option, value] of plain(name, patch))
        entries.set(entryKey(name, option), this.attachments.stringify(value))
    for (const [name, effect] of Object.entries(effects)) {
      const layers = effect?.layers.map((layer) => Object.fromEntries(plain(`${name}/${layer.name}`, layer)))
      if (layers) entries.set(entryKey(name), this.attachments.stringify({ ...effect, layers }))
    }
    return entries
  }

  private read(): SavedTuning {
    const text = this.locked ? null : localStorage.getItem(this.key)
    try {
      // Storage that has been cleared takes nothing from the store, and gets all of it with the next save.
      if (text === null) this.forget()
      return parseTuning(text)
    } catch (error) {
      this.setAside(error)
      return parseTuning(null)
    }
  }

  private forget(): void {
    this.ours = new Map()
    this.theirs = new Map()
  }

  private setAside(cause: unknown): void {
    const problem = `The saved tuning is damaged (${(cause as Error).message}).`
    const text = localStorage.getItem(this.key)!
    let aside = `${this.key}.damaged`
    this.forget()
    try {
      for (let n = 2; (localStorage.getItem(aside) ?? text) !== text; n++) aside = `${this.key}.damaged.${n}`
      localStorage.setItem(aside, text)
      localStorage.removeItem(this.key)
      this.editor.report(`${problem} It is set aside in localStorage as "${aside}".`)
    } catch {
      this.locked = true
      this.editor.report(`${problem} There is no room to set it aside, so nothing will be saved over it.`)
    }
  }
}

/** Restores the tuning saved under `key`, saves each change, and follows other tabs'. Returns a function that stops. */
export function persist(editor: Editor, key: string): () => void {
  const persistence = new Persistence(editor, key)
  let timer: ReturnType<typeof setTimeout> | undefined
  const refused = (error: Error): void =>
    editor.report(`The tuning cannot be kept across reloads: ${error.message}`)
  let saving = 0
  const save = (closing: boolean): void => {
    clearTimeout(timer)
    timer = undefined
    saving++
    void persistence
      .save(closing)
      .catch(refused)
      .then(() => saving--)
  }
  const load = (): void => void persistence.load().catch(refused)
  const close = (): void => void ((timer !== undefined || saving > 0) && save(true))
  load()
  const unsubscribe = editor.store.subscribe((state, before) => {
    if (state.targets !== before.targets) {
      persistence.noteTargets()
      if (persistence.waiting) load()
    }
    if (state.overrides !== before.overrides || state.effects !== before.effects)
      timer ??= setTimeout(save, SAVE_DELAY, false)
  })
  const listening = new AbortController()
  addEventListener('pagehide', close, listening)
  addEventListener('storage', (event) => event.key === key && load(), listening)
  return () => {
    persistence.stopped = true
    close()
    unsubscribe()
    listening.abort()
  }
}
