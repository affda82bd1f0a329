'use client'

import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { draggablesOf, draggedOf, NOTHING_DRAGGED } from '../../editor/draggables.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'
import { Button, Menu } from '../controls/button.js'

const MODES = [
  ['translate', 'Move'],
  ['rotate', 'Turn'],
  ['scale', 'Scale'],
] as const

/** Picks what `<ParticleGizmos>` drags, and how. */
export function DragTools({ target }: { target: Tunable }): ReactNode {
  const editor = useEditor()
  const { gizmos } = useStore(editor.state)
  const draggables = gizmos > 0 ? draggablesOf(editor, target) : []
  if (draggables.length === 0) return null
  const [dragged, chosenMode] = draggedOf(editor, draggables) ?? []
  return (
    <div className="rpk-line">
      <Menu
        label="What to drag in the scene"
        groups={{ '': [...draggables.map(({ label }) => label), NOTHING_DRAGGED] }}
        onChoose={(label) => editor.state.setState({ dragged: label })}
      >
        drag {dragged?.label ?? NOTHING_DRAGGED} ▾
      </Menu>
      {MODES.map(([mode, label]) => (
        <Button
          key={mode}
          label={label}
          icon={mode}
          disabled={!dragged?.modes.includes(mode)}
          pressed={mode === chosenMode}
          onClick={() => editor.state.setState({ dragMode: mode })}
        />
      ))}
    </div>
  )
}
