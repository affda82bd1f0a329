import { outline, type Entries } from '../config/outline.js'
import type { Patch, Tunable } from '../store/tunable.js'
import type { DragMode, Editor } from './editor.js'
import { optionsOf, valuesOf } from './target-options.js'

/** The key that each mode of dragging changes. */
export const DRAGGED_KEYS = { translate: 'position', rotate: 'rotation', scale: 'scale' } as const

/** A part of a target that has a place in the scene. */
export interface Draggable {
  label: string
  /** A layer's place is within its effect, a shape's within its emitter, and that of the rest in the config's `space`. */
  within: 'effect' | 'emitter' | 'space'
  /** Its options, as they are written. */
  values: Patch
  modes: DragMode[]
  set(patch: Patch): void
}

const modesOf = (entries: Entries): DragMode[] =>
  (Object.keys(DRAGGED_KEYS) as DragMode[]).filter((mode) => {
    const part = DRAGGED_KEYS[mode] in entries && outline(entries[DRAGGED_KEYS[mode]])
    return part && part.form === 'leaf' && part.info.kind === 'vector'
  })

function kindsOf(schema: unknown): Record<string, Entries> {
  const part = outline(schema)
  return part.form === 'list' ? kindsOf(part.item) : part.form === 'variant' ? part.kinds : {}
}

/** The layer itself, its shape, and each force and collider that has a position. */
export function draggablesOf(editor: Editor, target: Tunable): Draggable[] {
  if (!target.kit || target.kind === 'effect') return []
  const options = optionsOf(editor.snapshot, target)
  const values = valuesOf(options)
  const shape = values.shape as Patch
  const found: Draggable[] = [
    {
      label: 'shape',
      within: 'emitter',
      values: shape,
      modes: modesOf(kindsOf(options.entries.shape)[shape.type as string]),
      set: (patch) => editor.set(target.name, 'shape', { ...shape, ...patch }),
    },
  ]
  if (target.kind === 'layer') {
    found.unshift({
      label: 'layer',
      within: 'effect',
      values,
      modes: modesOf(options.entries),
      set: (patch) => editor.edit({ overrides: { [target.name]: patch } }, `${target.name}\nplace`),
    })
  }
  for (const key of ['forces', 'colliders'].filter((each) => each in options.entries)) {
    const items = values[key] as Patch[]
    items.forEach((item, i) => {
      const entries = kindsOf(options.entries[key])[item.type as string]
      const placed =
        !item.follow && 'position' in entries && (item.position ?? outline(entries.position).fallback)
      if (!placed) return
      found.push({
        label: `${item.type} (${key.slice(0, -1)} ${i + 1})`,
        within: 'space',
        values: item,
        modes: modesOf(entries),
        set: (patch) => editor.set(target.name, key, items.with(i, { ...item, ...patch })),
      })
    })
  }
  return found.filter(({ modes }) => modes.length > 0)
}

export const NOTHING_DRAGGED = 'nothing'

/** What the editor's tools have picked, or the first where the target has no such part. */
export function draggedOf(editor: Editor, draggables: Draggable[]): [Draggable, DragMode] | undefined {
  const { dragged, dragMode } = editor.state.getState()
  const found = draggables.find(({ label }) => label === dragged) ?? draggables[0]
  if (!found || dragged === NOTHING_DRAGGED) return undefined
  return [found, found.modes.includes(dragMode) ? dragMode : found.modes[0]]
}
