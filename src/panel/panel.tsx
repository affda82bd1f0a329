'use client'

import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react'
import { useStore } from 'zustand'
import { chosenOf, Editor } from '../editor/editor.js'
import { persist } from '../editor/persistence.js'
import { fieldChoices } from '../editor/sub-emitters.js'
import { hasParticles } from '../editor/target-options.js'
import type { ParticleStore } from '../store/store.js'
import type { Tunable } from '../store/tunable.js'
import { ErrorBoundary } from './boundary.js'
import { EditorContext, FieldChoicesContext, SearchContext } from './context.js'
import { fileDrop } from './file-drop.js'
import { LevaSlots, type Slot } from './leva-slots.js'
import { Actions } from './sections/actions.js'
import { NoticeBar } from './sections/notice.js'
import { optionSlots, storeSlot } from './sections/options.js'
import { PresetRow } from './sections/preset-row.js'
import { Warnings } from './sections/warnings.js'
import { styles, theme, WIDTH_FOR_DOCK } from './styles.js'
import { timelineStyles } from './timeline/styles.js'
import { Timeline } from './timeline/timeline.js'
import { usePoll } from '../editor/use-poll.js'
import { isUndoOrRedo, travelByKey, useShortcutsWithoutFocus } from './use-shortcuts.js'

export interface ParticlePanelProps {
  /** Keep the work across reloads, and share it between tabs; a string is its key in `localStorage`. Default false. */
  persist?: boolean | string
  /** Start folded up to its title bar. Default false. */
  collapsed?: boolean
  /** Show nothing. The tuning, its history and `persist` go on. Default false. */
  hidden?: boolean
  /** Fill the parent element's width with the timeline inside, and do not float over the page. Default false. */
  fill?: boolean
}

const titleBar = { title: 'Particles', filter: false }

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener)
  return () => removeEventListener('resize', listener)
}

function inspect(
  editor: Editor,
  target: Tunable | undefined,
  search: string,
): { slots: Slot[]; fields?: string[] } {
  if (!target) return { slots: [] }
  try {
    const slots = optionSlots(editor, target, search)
    if (!hasParticles(target)) return { slots }
    const content = (
      <>
        <PresetRow target={target} />
        <Warnings target={target} />
      </>
    )
    const preset = search ? [] : [{ key: 'preset', content }]
    return { slots: [...preset, ...slots], fields: fieldChoices(editor.snapshot, target) }
  } catch (error) {
    // Invalid overrides can only come from `setState`. The Reset button removes them.
    return { slots: [{ key: 'preset', content: <p role="alert">{(error as Error).message}</p> }] }
  }
}

export function Panel({
  store,
  persist: kept,
  hidden,
  fill,
  ...props
}: ParticlePanelProps & { store: ParticleStore }): ReactNode {
  const editor = Editor.of(store)
  const { targets } = useStore(store)
  const target = chosenOf(
    targets,
    useStore(editor.state, ({ chosen }) => chosen),
  )
  const [typed, setTyped] = useState('')
  const [collapsed, onChange] = useState(!!props.collapsed)
  const docked =
    useSyncExternalStore(
      onResize,
      () => innerWidth >= WIDTH_FOR_DOCK,
      () => true,
    ) && !fill
  usePoll(() => [targets.map((one) => one.written()), target?.inherited?.()])
  useShortcutsWithoutFocus(editor, !hidden && !collapsed)

  const key = kept === true ? 'r3f-particle-kit' : kept
  useEffect(() => (key ? persist(editor, key) : undefined), [editor, key])

  const search = typed.trim().toLowerCase()
  const { slots, fields = [] } = inspect(editor, hidden ? undefined : target, search)
  const timeline = !hidden && !collapsed && (
    <div className={docked ? 'rpk rpk-timeline rpk-dock' : 'rpk-timeline'}>
      <ErrorBoundary>
        <Timeline chosen={target} />
      </ErrorBoundary>
    </div>
  )
  const header = (
    <div className="rpk-stack rpk-header">
      <Actions target={target} />
      <NoticeBar />
      {!docked && timeline}
      <div className="rpk-line rpk-heading">
        <h2 title={target?.name}>{target?.name}</h2>
        <input
          type="search"
          aria-label="Find an option"
          placeholder="Find an option"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => isUndoOrRedo(event) || event.stopPropagation()}
        />
      </div>
    </div>
  )
  return (
    <EditorContext value={editor}>
      <SearchContext value={search}>
        <FieldChoicesContext value={fields}>
          <div
            className="rpk-panel"
            style={{ display: 'contents' }}
            onKeyDown={(event) => travelByKey(editor, event.nativeEvent)}
            {...fileDrop(editor, target)}
            onPointerDownCapture={() => editor.setPointerDown(true)}
            onPointerUpCapture={() => editor.setPointerDown(false)}
            onPointerCancelCapture={() => editor.setPointerDown(false)}
          >
            <style href="r3f-particle-kit/panel" precedence="default">
              {styles + timelineStyles}
            </style>
            <LevaSlots
              slots={[{ key: 'header', content: header }, ...slots, ...(search ? [] : [storeSlot(editor)])]}
              theme={theme}
              titleBar={titleBar}
              hideCopyButton
              collapsed={{ collapsed, onChange }}
              hidden={hidden}
              fill={fill}
              flat={fill}
            />
            {docked && timeline}
          </div>
        </FieldChoicesContext>
      </SearchContext>
    </EditorContext>
  )
}
