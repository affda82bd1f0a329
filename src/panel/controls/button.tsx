'use client'

import type { KeyboardEvent, ReactNode } from 'react'

/** Strokes on a 16 × 16 grid. */
const icons = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3v10M10.5 3v10',
  restart: 'M4 3v10M13 3L6 8l7 5z',
  undo: 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9',
  add: 'M8 4v8M4 8h8',
  remove: 'M5 5l6 6M11 5l-6 6',
  loop: 'M11 2l2 2-2 2M13 4H6a3 3 0 00-3 3M5 14l-2-2 2-2M3 12h7a3 3 0 003-3',
  shown: 'M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8zM8 7.3a.7.7 0 100 1.4.7.7 0 000-1.4',
  hidden: 'M2 6.5c3 4.5 9 4.5 12 0M8 10v2.5M4.5 9l-1.5 2M11.5 9l1.5 2',
  rename: 'M3 13l.7-3L11 2.7 13.3 5 6 12.3z',
  duplicate: 'M6 6h7v7H6zM3 10V3h7',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  trash: 'M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9',
  fold: 'M4 6l4 4 4-4',
  unfold: 'M4 10l4-4 4 4',
  between: 'M2 7c4 0 6-4 12-4M2 13c4 0 6-3 12-3',
  translate:
    'M8 2v12M2 8h12M6.5 3.5L8 2l1.5 1.5M6.5 12.5L8 14l1.5-1.5M3.5 6.5L2 8l1.5 1.5M12.5 6.5L14 8l-1.5 1.5',
  rotate: 'M13 8a5 5 0 11-1.7-3.7M12 2v3H9',
  scale: 'M3 9h4v4H3zM8 8l5-5M9.5 3H13v3.5',
}

interface ButtonProps {
  label: string
  /** Shown in place of the label, as `children` are. */
  icon?: keyof typeof icons
  children?: ReactNode
  disabled?: boolean
  /** Makes it a switch. */
  pressed?: boolean
  onClick(): void
}

export function Button({ label, icon, children, disabled, pressed, onClick }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={icon ? 'rpk-button rpk-icon' : 'rpk-button'}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon ? (
        <svg viewBox="0 0 16 16">
          <path d={icons[icon]} />
        </svg>
      ) : (
        (children ?? label)
      )}
    </button>
  )
}

interface FileButtonProps {
  label: string
  accept: string
  children: ReactNode
  className?: string
  multiple?: boolean
  onFiles(files: File[]): void
}

/** Takes files from the picker or from a drop. */
export function FileButton({
  label,
  accept,
  children,
  className = 'rpk-button',
  multiple,
  onFiles,
}: FileButtonProps): ReactNode {
  return (
    <label
      className={className}
      title={label}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault()
        if (event.dataTransfer.files[0]) onFiles([...event.dataTransfer.files])
      }}
    >
      {children}
      <input
        type="file"
        className="rpk-unseen"
        aria-label={label}
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.[0]) onFiles([...target.files])
          // Otherwise choosing the same file again would go unnoticed.
          target.value = ''
        }}
      />
    </label>
  )
}

interface MenuProps {
  label: string
  /** What the button says. */
  children: ReactNode
  /** The words to choose from, under their headings. */
  groups: Record<string, readonly string[]>
  className?: string
  onChoose(word: string, heading: string): void
}

/** On a closed `<select>` an arrow or a letter picks an item at once, which in a menu would act on it unseen. */
function openByKey(event: KeyboardEvent<HTMLSelectElement>): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return
  if (!/^(\S|Arrow.+|Page.+|Home|End)$/u.test(event.key)) return
  event.preventDefault()
  try {
    event.currentTarget.showPicker()
  } catch {
    // Safari and frames from another origin refuse. Space still opens it there.
  }
}

/** A button that opens a list, which the browser draws and searches as the user types. */
export function Menu({ label, children, groups, className = 'rpk-button', onChoose }: MenuProps): ReactNode {
  const items = Object.entries(groups).flatMap(([heading, words]) => words.map((word) => ({ word, heading })))
  const optionsOf = (under: string): ReactNode =>
    items.map(
      ({ word, heading }, i) =>
        heading === under && (
          <option key={i} value={i}>
            {word}
          </option>
        ),
    )
  return (
    <span className={`rpk-menu ${className}`} title={label}>
      {children}
      <select
        aria-label={label}
        value=""
        onKeyDown={openByKey}
        onChange={({ target }) =>
          target.value && onChoose(items[+target.value].word, items[+target.value].heading)
        }
      >
        <option value="" hidden />
        {Object.entries(groups).map(([heading, { length }]) =>
          heading
            ? length > 0 && (
                <optgroup key={heading} label={heading}>
                  {optionsOf(heading)}
                </optgroup>
              )
            : optionsOf(heading),
        )}
      </select>
    </span>
  )
}
