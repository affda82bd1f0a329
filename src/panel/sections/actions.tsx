'use client'

import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { checkSize } from '../../effects/decode.js'
import { parseEffect, serializeEffect } from '../../effects/index.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'
import { Button, FileButton } from '../controls/button.js'
import type { Editor } from '../model/editor.js'
import { openEffect, toEffect } from '../model/files.js'
import { toJsx } from '../model/jsx.js'
import { effectOf, hasParticles } from '../model/target-options.js'

async function copyJsx(editor: Editor, target: Tunable): Promise<void> {
  const { code, missing } = toJsx(editor.store.getState(), target)
  const lacking = missing.length > 0 ? ` Put back ${missing.join(', ')}, which only your code holds.` : ''
  try {
    await navigator.clipboard.writeText(code)
    editor.notify({ tone: lacking ? 'problem' : 'done', text: `Copied.${lacking}`, code })
  } catch {
    editor.notify({
      tone: 'problem',
      text: `The clipboard is not available; copy it from here.${lacking}`,
      code,
    })
  }
}

function save(editor: Editor, target: Tunable): void {
  const state = editor.store.getState()
  const text = serializeEffect(toEffect(state, target))
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  const download = `${(effectOf(state, target) ?? target).name}.effect.json`
  Object.assign(document.createElement('a'), { href, download }).click()
  setTimeout(() => URL.revokeObjectURL(href), 10_000)
}

async function open(editor: Editor, target: Tunable, file: File): Promise<void> {
  try {
    checkSize(file.size)
    openEffect(editor, target, parseEffect(await file.arrayBuffer()))
    editor.notify({ tone: 'done', text: `Opened ${file.name}.` })
  } catch (error) {
    editor.report(`${file.name}: ${(error as Error).message}`)
  }
}

/** The buttons for undo and redo, and for opening, saving and copying. */
export function Actions({ target }: { target: Tunable }): ReactNode {
  const editor = useEditor()
  const { past, future } = useStore(editor.state)
  const reset = editor.resetOf(target)
  const tuned = Object.keys({ ...reset.overrides, ...reset.effects }).length > 0
  return (
    <div className="rpk-line">
      <Button label="Undo" icon="undo" disabled={past.length === 0} onClick={() => editor.undo()} />
      <Button label="Redo" icon="redo" disabled={future.length === 0} onClick={() => editor.redo()} />
      <Button label="Reset to the props" disabled={!tuned} onClick={() => editor.commit(reset)}>
        Reset
      </Button>
      <Button label="Copy as JSX" onClick={() => editor.attempt(() => copyJsx(editor, target))}>
        Copy JSX
      </Button>
      {hasParticles(target) && (
        <>
          <Button label="Save an effect file" onClick={() => editor.attempt(() => save(editor, target))}>
            Save
          </Button>
          <FileButton
            label="Open an effect file"
            accept=".json,.jsonc"
            onFile={(file) => open(editor, target, file)}
          >
            Open
          </FileButton>
        </>
      )}
    </div>
  )
}

export function NoticeBar(): ReactNode {
  const editor = useEditor()
  const notice = useStore(editor.state, (state) => state.notice)
  if (!notice) return null
  return (
    <div className={`rpk-stack rpk-notice rpk-${notice.tone}`}>
      <div className="rpk-line">
        <span role={notice.tone === 'problem' ? 'alert' : 'status'}>{notice.text}</span>
        <Button label="Dismiss" icon="remove" onClick={() => editor.notify()} />
      </div>
      {notice.code && <pre aria-label="JSX">{notice.code}</pre>}
    </div>
  )
}
