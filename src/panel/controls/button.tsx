'use client'

import type { ReactNode } from 'react'

/** Strokes on a 16 × 16 grid. */
const icons = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3v10M10.5 3v10',
  restart: 'M4 3v10M13 3L6 8l7 5z',
  undo: 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9',
  add: 'M8 4v8M4 8h8',
  remove: 'M5 5l6 6M11 5l-6 6',
}

interface ButtonProps {
  label: string
  /** Shown in place of the label, as `children` are. */
  icon?: keyof typeof icons
  children?: ReactNode
  disabled?: boolean
  onClick(): void
}

export function Button({ label, icon, children, disabled, onClick }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={icon ? 'rpk-button rpk-icon' : 'rpk-button'}
      aria-label={label}
      title={label}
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
  onFile(file: File): void
}

/** Takes a file from the picker or from a drop. */
export function FileButton({
  label,
  accept,
  children,
  className = 'rpk-button',
  onFile,
}: FileButtonProps): ReactNode {
  return (
    <label
      className={className}
      title={label}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault()
        if (event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0])
      }}
    >
      {children}
      <input
        type="file"
        className="rpk-unseen"
        aria-label={label}
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0])
          // Otherwise choosing the same file again would go unnoticed.
          target.value = ''
        }}
      />
    </label>
  )
}
