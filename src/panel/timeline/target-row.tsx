'use client'

import { useEffect, useRef, useState, type ComponentProps, type CSSProperties, type ReactNode } from 'react'
import { LayerList } from '../../editor/layers.js'
import { effectOf, layerName } from '../../editor/target-options.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'
import { Button } from '../controls/button.js'

const DRAGGED_LAYER = 'application/x-particle-layer'

/** Degrees from one layer's colour to the next, so that neighbours differ. */
const HUE_STEP = 137

function NameInput({ name, onDone }: { name: string; onDone(typed: string): void }): ReactNode {
  // A renamed layer gets a new row, so the focus goes to whichever row is then the chosen one.
  const finish = (input: HTMLInputElement): void => {
    const rows = input.closest('.rpk-rows')!
    input.blur()
    setTimeout(() => rows.querySelector<HTMLElement>('.rpk-target[aria-pressed=true]')?.focus())
  }
  return (
    <input
      className="rpk-rename"
      aria-label="Layer name"
      autoFocus
      defaultValue={name}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => onDone(target.value)}
      onKeyDown={(event) => {
        event.stopPropagation()
        if (event.key === 'Escape') event.currentTarget.value = name
        if (event.key === 'Escape' || event.key === 'Enter') finish(event.currentTarget)
      }}
    />
  )
}

interface TargetRowProps {
  target: Tunable
  /** How many components have this name. */
  copies: number
  alive?: number
  chosen: boolean
  renaming: boolean
  onRenaming(renaming: boolean): void
  /** Its track. */
  children: ReactNode
}

/** One row of the timeline. A layer's can be renamed, hidden, soloed, and dragged onto another to take its place. */
export function TargetRow({
  target,
  copies,
  alive,
  chosen,
  renaming,
  onRenaming,
  children,
}: TargetRowProps): ReactNode {
  const editor = useEditor()
  const { snapshot } = editor
  const row = useRef<HTMLDivElement>(null)
  const [dropping, setDropping] = useState(false)
  const effect = target.kind === 'layer' ? effectOf(snapshot, target) : undefined
  const list = effect && new LayerList(editor, effect)
  const name = effect ? layerName(effect, target) : target.name

  // Not `scrollIntoView`, which would scroll the app's page too.
  useEffect(() => {
    const { offsetTop, offsetHeight, parentElement: rows } = row.current!
    if (chosen)
      rows!.scrollTop = Math.min(
        offsetTop - offsetHeight,
        Math.max(rows!.scrollTop, offsetTop + offsetHeight - rows!.clientHeight),
      )
  }, [chosen])

  const reordering: ComponentProps<'div'> | undefined = list && {
    draggable: !renaming,
    onDragStart: ({ dataTransfer }) => dataTransfer.setData(DRAGGED_LAYER, target.name),
    onDragOver(event) {
      if (!event.dataTransfer.types.includes(DRAGGED_LAYER)) return
      event.preventDefault()
      setDropping(true)
    },
    onDragLeave: () => setDropping(false),
    onDrop({ dataTransfer }) {
      setDropping(false)
      const { names } = list
      const dragged = names.find((one) => `${effect.name}/${one}` === dataTransfer.getData(DRAGGED_LAYER))
      if (dragged) void editor.attempt(() => list.move(dragged, names.indexOf(name)))
    },
  }
  const hidden = !!list?.isHidden(name)
  const tuned = !!(snapshot.overrides[target.name] ?? snapshot.effects[target.name])
  return (
    <div
      ref={row}
      className="rpk-timeline-row"
      data-chosen={chosen}
      data-hidden={hidden}
      data-dropping={dropping}
      style={{ '--hue': 250 + HUE_STEP * (list?.names.indexOf(name) ?? 0) } as CSSProperties}
    >
      <div className={list ? 'rpk-name rpk-layer' : 'rpk-name'} {...reordering}>
        {renaming && list ? (
          <NameInput
            name={name}
            onDone={(typed) => (onRenaming(false), editor.attempt(() => list.rename(name, typed)))}
          />
        ) : (
          <button
            type="button"
            className="rpk-target"
            aria-label={target.name}
            aria-pressed={chosen}
            title={list ? `${name}: double-click to rename, drag to reorder` : name}
            onClick={() => editor.choose(target.name)}
            onDoubleClick={() => onRenaming(true)}
            onKeyDown={({ key }) => {
              if (key === 'F2') onRenaming(true)
              if (key === 'Delete') void editor.attempt(() => list?.remove(name))
            }}
          >
            <span data-tuned={tuned}>{name}</span>
            {!list && <small>{copies > 1 ? `${target.kind} × ${copies}` : target.kind}</small>}
            <data value={alive}>{alive?.toLocaleString('en')}</data>
          </button>
        )}
        {list && (
          <>
            <Button
              label={`${hidden ? 'Show' : 'Hide'} ${target.name}`}
              icon={hidden ? 'hidden' : 'shown'}
              onClick={() => editor.attempt(() => list.toggleHidden(name))}
            />
            <Button
              label={`Solo ${target.name}`}
              pressed={list.isSolo(name)}
              onClick={() => editor.attempt(() => list.toggleSolo(name))}
            >
              S
            </Button>
          </>
        )}
      </div>
      {children}
    </div>
  )
}
