'use client'

import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { planChange, resetOf } from '../../editor/change.js'
import type { Editor } from '../../editor/editor.js'
import { toJsx } from '../../editor/jsx.js'
import { openFiles } from '../../editor/open.js'
import { saveFile } from '../../editor/save.js'
import { hasParticles } from '../../editor/target-options.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'
import { Button, FileButton } from '../controls/button.js'

/** A picture's data would swamp the code that is shown. */
const abridged = (code: string): string => code.replace(/(data:[^"]{40})[^"]+/g, '$1…')

async function copyJsx(editor: Editor, target: Tunable): Promise<void> {
  const { code, missing } = toJsx(editor.snapshot, target)
  const lacking = missing.length > 0 ? ` Put back ${missing.join(', ')}, which only your code holds.` : ''
  try {
    await navigator.clipboard.writeText(code)
    editor.notify({ tone: lacking ? 'problem' : 'done', text: `Copied.${lacking}`, code: abridged(code) })
  } catch {
    editor.notify({
      tone: 'problem',
      text: `The clipboard is not available; copy it from here.${lacking}`,
      code,
    })
  }
}

function TargetActions({ target }: { target: Tunable }): ReactNode {
  const editor = useEditor()
  const reset = resetOf(editor.snapshot, target.name, target.kind === 'effect')
  const tuned = Object.keys(planChange(editor.snapshot, reset).next).length > 0
  return (
    <>
      <Button label="Reset to the props" disabled={!tuned} onClick={() => editor.commit(reset)}>
        Reset
      </Button>
      <Button label="Copy as JSX" onClick={() => editor.attempt(() => copyJsx(editor, target))}>
        Copy JSX
      </Button>
      {hasParticles(target) && (
        <>
          <Button label="Save an effect file" onClick={() => editor.attempt(() => saveFile(editor, target))}>
            Save
          </Button>
          <FileButton
            label="Open an effect file"
            accept=".json,.jsonc,.unitypackage,.prefab,.unity,.mat,.meta,.glb,image/*"
            multiple
            onFiles={(files) => editor.attempt(() => openFiles(editor, target, files))}
          >
            Open
          </FileButton>
        </>
      )}
    </>
  )
}

/** The buttons for undo and redo, and for opening, saving and copying. */
export function Actions({ target }: { target?: Tunable }): ReactNode {
  const editor = useEditor()
  const { past, future } = useStore(editor.state)
  return (
    <div className="rpk-line">
      <Button label="Undo" icon="undo" disabled={past.length === 0} onClick={() => editor.undo()} />
      <Button label="Redo" icon="redo" disabled={future.length === 0} onClick={() => editor.redo()} />
      {target && <TargetActions target={target} />}
    </div>
  )
}
