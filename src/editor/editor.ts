import { createStore } from 'zustand/vanilla'
import type { ParticleState, ParticleStore } from '../store/store.js'
import type { Tunable } from '../store/tunable.js'
import { combine, planChange, type Change } from './change.js'
import { Preview } from './preview.js'
import { defined } from './target-options.js'

export interface Notice {
  tone: 'done' | 'problem'
  text: string
  /** Shown to select and copy. */
  code?: string
  /** Listed under the text. */
  notes?: readonly string[]
  /** Buttons under the text. */
  choices?: readonly { label: string; choose(): void }[]
}

export type DragMode = 'translate' | 'rotate' | 'scale'

interface Step {
  undo: Change
  redo: Change
}

export interface EditorState {
  past: readonly Step[]
  future: readonly Step[]
  notice?: Notice
  /** The name that is selected. It need not be mounted. */
  chosen?: string
  /** How many files have been opened. */
  opened: number
  /** How many `<ParticleGizmos>` are mounted, the path of what they drag, and how. */
  gizmos: number
  dragged?: string
  dragMode: DragMode
}

const MAX_UNDO_STEPS = 200
/** Edits of one value that come within this many milliseconds of each other are one step. */
const UNDO_MERGE_MS = 500

const editors = new WeakMap<ParticleStore, Editor>()

/** The selected target or, if that is not mounted, the first that has options of its own. */
export const chosenOf = (targets: readonly Tunable[], name?: string): Tunable | undefined =>
  targets.find((one) => one.name === name) ?? targets.find(({ kind }) => kind !== 'effect') ?? targets[0]

/** Edits a store, with a history of its own edits only: what the app tunes is never undone. */
export class Editor {
  /** The editor that was used last, which a keyboard shortcut outside any panel is meant for. */
  static latest?: Editor

  readonly state = createStore<EditorState>(() => ({
    past: [],
    future: [],
    opened: 0,
    gizmos: 0,
    dragMode: 'translate',
  }))
  readonly preview: Preview
  private gesture = { key: '', until: 0 }
  private pointerDown = false

  private constructor(readonly store: ParticleStore) {
    this.preview = new Preview(store)
  }

  /** A store's one editor, which its panels and gizmos share. The history lasts as long as the store. */
  static of(store: ParticleStore): Editor {
    if (!editors.has(store)) editors.set(store, new Editor(store))
    return editors.get(store)!
  }

  get snapshot(): ParticleState {
    return this.store.getState()
  }

  choose(chosen: string): void {
    this.state.setState({ chosen })
  }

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
    this.endGesture()
  }

  /** Makes the next edit a step of its own. */
  endGesture(): void {
    this.gesture.key = ''
  }

  /** Overrides one option or, with `undefined`, removes its override. */
  set(name: string, key: string, value: unknown): void {
    this.edit({ overrides: { [name]: { [key]: value } } }, value === undefined ? '' : `${name}\n${key}`)
  }

  /** Commits overrides that every target accepts. Otherwise it shows the cause, and changes nothing. */
  edit(change: Change, gesture = ''): void {
    void this.attempt(() => {
      this.check(change)
      this.commit(change, gesture)
    })
  }

  check({ overrides = {} }: Change): void {
    for (const target of this.snapshot.targets) {
      if (Object.hasOwn(overrides, target.name))
        target.check(defined({ ...this.snapshot.overrides[target.name], ...overrides[target.name] }))
    }
  }

  /** One step of the history, or more of the last one while its `gesture` goes on. */
  commit(change: Change, gesture = ''): void {
    const { chosen = chosenOf(this.snapshot.targets)?.name, past } = this.state.getState()
    const inverse = this.apply(change, true)
    if (!inverse && (change.chosen ?? chosen) === chosen) return
    const now = Date.now()
    const continued =
      gesture && gesture === this.gesture.key && (this.pointerDown || now < this.gesture.until)
    this.gesture = { key: gesture, until: now + UNDO_MERGE_MS }
    const last = continued ? past.at(-1) : undefined
    const step = {
      undo: combine(inverse ?? {}, { chosen }, last?.undo ?? {}),
      redo: combine(last?.redo ?? {}, { chosen }, change),
    }
    const earlier = last ? past.slice(0, -1) : past.slice(1 - MAX_UNDO_STEPS)
    this.moveTo(step.redo, [...earlier, step], [])
  }

  undo(): void {
    const { past, future } = this.state.getState()
    const step = past.at(-1)
    if (step) this.travel(step.undo, past.slice(0, -1), [...future, step])
  }

  redo(): void {
    const { past, future } = this.state.getState()
    const step = future.at(-1)
    if (step) this.travel(step.redo, [...past, step], future.slice(0, -1))
  }

  /** Makes a change outside the history. Returns the change that undoes it, if it changed anything. */
  apply(change: Change, byUser = false): Change | undefined {
    const { next, inverse } = planChange(this.snapshot, change)
    if (Object.keys(next).length === 0) return undefined
    this.preview.update(next, byUser)
    return inverse
  }

  private travel(change: Change, past: readonly Step[], future: readonly Step[]): void {
    this.endGesture()
    this.apply(change, true)
    this.moveTo(change, past, future)
  }

  private moveTo({ chosen }: Change, past: readonly Step[], future: readonly Step[]): void {
    Editor.latest = this
    this.state.setState({ past, future, notice: undefined, ...(chosen !== undefined && { chosen }) })
  }
}
