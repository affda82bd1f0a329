'use client'

import { useEffect, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react'
import { useStore } from 'zustand'
import type { ParticleStore } from '../store/store.js'
import type { Tunable } from '../store/tunable.js'
import { ErrorBoundary } from './boundary.js'
import { EditorContext } from './context.js'
import { LevaSlots, type Slot } from './leva-slots.js'
import { Editor } from './model/editor.js'
import { persist } from './model/persistence.js'
import type { StoreSnapshot } from './model/target-options.js'
import { Actions, NoticeBar } from './sections/actions.js'
import { optionSlots, storeSlots } from './sections/options.js'
import { Targets } from './sections/targets.js'
import { Transport } from './sections/transport.js'
import { styles, theme } from './styles.js'
import { usePoll } from './use-poll.js'

export interface ParticlePanelProps {
  /** Keep the tuning across reloads in `localStorage`; a string is the key. Default false. */
  persist?: boolean | string
  /** Start folded up to its title bar. Default false. */
  collapsed?: boolean
  /** Show nothing. The tuning, its history and `persist` go on. Default false. */
  hidden?: boolean
  /** Fill the parent element's width, and do not float at the top right. Default false. */
  fill?: boolean
}

const titleBar = { title: 'Particles' }

function slotsOf(editor: Editor, snapshot: StoreSnapshot, target?: Tunable): Slot[] {
  try {
    return target ? optionSlots(editor, snapshot, target) : []
  } catch (error) {
    // Invalid overrides can only come from `setState`. The Reset button removes them.
    return [{ key: 'preset', content: <p role="alert">{(error as Error).message}</p> }]
  }
}

function undoByKey(editor: Editor, event: KeyboardEvent): void {
  const typing = (event.target as HTMLInputElement).type === 'text'
  if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return
  event.preventDefault()
  if (event.shiftKey) editor.redo()
  else editor.undo()
}

export function Panel({
  store,
  persist: kept,
  ...look
}: ParticlePanelProps & { store: ParticleStore }): ReactNode {
  const editor = useMemo(() => new Editor(store), [store])
  const state = useStore(store)
  const [name, choose] = useState<string>()
  const { targets } = state
  const target = targets.find((one) => one.name === name) ?? targets.find(({ kind }) => kind !== 'effect')
  usePoll(() => [target?.written(), target?.inherited?.()])

  const key = kept === true ? 'r3f-particle-kit' : kept
  useEffect(() => (key ? persist(editor, key) : undefined), [editor, key])

  const header = (
    <div className="rpk-stack rpk-header">
      <Targets snapshot={state} chosen={target} onChoose={choose} />
      <ErrorBoundary>{target && <Transport snapshot={state} target={target} />}</ErrorBoundary>
      {target && <Actions target={target} />}
      <NoticeBar />
    </div>
  )
  const slots = [
    { key: 'targets', content: header },
    ...slotsOf(editor, state, target),
    ...storeSlots(editor, state),
  ]
  return (
    <EditorContext value={editor}>
      <div
        className="rpk-panel"
        style={{ display: 'contents' }}
        onKeyDown={(event) => undoByKey(editor, event)}
        onPointerDownCapture={() => editor.setPointerDown(true)}
        onPointerUpCapture={() => editor.setPointerDown(false)}
        onPointerCancelCapture={() => editor.setPointerDown(false)}
      >
        <style href="r3f-particle-kit/panel" precedence="default">
          {styles}
        </style>
        <LevaSlots
          slots={slots}
          theme={theme}
          titleBar={titleBar}
          hideCopyButton
          {...look}
          flat={look.fill}
        />
      </div>
    </EditorContext>
  )
}
