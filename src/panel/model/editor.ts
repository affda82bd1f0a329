import { createStore } from 'zustand/vanilla'
import { byName, type ParticleStore } from '../../store/store.js'
import type { Patch, Tunable } from '../../store/tunable.js'
import { same } from '../../values/same.js'
import { defined, effectOf, type Tuning } from './target-options.js'

export interface Notice {
  tone: 'done' | 'problem'
  text: string
  /** Shown to select and copy. */
  code?: string
}

/** New values for some names; `undefined` removes one. */
export type Change = Partial<Tuning>

interface EditorState {
  /** The changes that undo each edit, and those that redo them. */
  past: readonly Change[]
  future: readonly Change[]
  notice?: Notice
}

const MAX_UNDO_STEPS = 200
/** Edits of one value that come within this many milliseconds of each other are one step. */
const UNDO_MERGE_MS = 500

/** Edits a store, with a history of its own edits only: what the app tunes under other names is never undone. */
export class Editor {
  readonly state = createStore<EditorState>(() => ({ past: [], future: [] }))
  private gesture = { key: '', until: 0 }
  private pointerDown = false

  constructor(readonly store: ParticleStore) {}

  notify(notice?: Notice): void {
    this.state.setState({ notice })
  }

  readonly report = (error: unknown): void =>
    this.notify({ tone: 'problem', text: error instanceof Error ? error.message : String(error) })

  /** Runs an action, and shows whatever it throws. */
  async attempt(action: () => void | Promise<void>): Promise<void> {
    try {
      await action()
    } catch (error) {
      this.report(error)
    }
  }

  /** All the edits of one drag make one undo step, however long the drag pauses. */
  setPointerDown(pointerDown: boolean): void {
    this.pointerDown = pointerDown
    this.gesture.key = ''
  }

  /** Overrides one option or, with `undefined`, removes its override. A refused value changes nothing. */
  set(name: string, key: string, value: unknown): void {
    const patch = { ...this.store.getState().overrides[name], [key]: value }
    this.replace(name, defined(patch), value === undefined ? '' : `${name}\n${key}`)
  }

  replace(name: string, patch: Patch, gesture = ''): void {
    void this.attempt(() => {
      for (const target of this.store.getState().targets) if (target.name === name) target.check(patch)
      this.commit({ overrides: { [name]: Object.keys(patch).length > 0 ? patch : undefined } }, gesture)
    })
  }

  /** The change that takes a target back to its props: an effect's layers and opened file too. */
  resetOf(target: Tunable): Tuning {
    const state = this.store.getState()
    const whole = target === effectOf(state, target)
    const names = Object.keys(state.overrides).filter(
      (name) => name === target.name || (whole && name.startsWith(`${target.name}/`)),
    )
    return {
      overrides: Object.fromEntries(names.map((name) => [name, undefined])),
      effects: state.effects[target.name] ? { [target.name]: undefined } : {},
    }
  }

  commit(change: Change, key = ''): void {
    const inverse = this.apply(change)
    if (!inverse) return
    const now = Date.now()
    const continued = key && key === this.gesture.key && (this.pointerDown || now < this.gesture.until)
    this.gesture = { key, until: now + UNDO_MERGE_MS }
    this.state.setState(({ past }) => ({
      past: continued ? past : [...past.slice(1 - MAX_UNDO_STEPS), inverse],
      future: [],
      notice: undefined,
    }))
  }

  undo(): void {
    this.travel('past', 'future')
  }

  redo(): void {
    this.travel('future', 'past')
  }

  /** Makes a change outside the history. Returns the change that undoes it, if it changed anything. */
  apply(change: Change): Change | undefined {
    const state = this.store.getState()
    const next: Record<string, unknown> = {}
    const inverse: Record<string, unknown> = {}
    for (const part of ['overrides', 'effects'] as const) {
      const before: Patch = state[part]
      const changed = Object.entries(change[part] ?? {}).filter(([name, value]) => !same(before[name], value))
      if (changed.length === 0) continue
      next[part] = byName(defined(byName(before, Object.fromEntries(changed))))
      inverse[part] = Object.fromEntries(changed.map(([name]) => [name, before[name]]))
    }
    if (Object.keys(next).length === 0) return undefined
    this.store.setState(next)
    return inverse
  }

  private travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = this.state.getState()
    const change = state[from].at(-1)
    if (!change) return
    this.gesture.key = ''
    const inverse = this.apply(change) ?? {}
    this.state.setState({
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], inverse],
      notice: undefined,
    })
  }
}
