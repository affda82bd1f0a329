'use client'

import type { ReactNode } from 'react'
import { LevaRow } from '../leva-internals.js'

interface RowProps {
  label: string
  path: string
  /** Given when the value can be taken back, which a mark beside the label then does. */
  onReset?: () => void
  children?: ReactNode
}

export function Row({ label, path, onReset, children }: RowProps): ReactNode {
  return (
    <LevaRow input className="rpk-row">
      <div className="rpk-label" title={path}>
        {onReset && (
          <button
            type="button"
            className="rpk-reset"
            aria-label={`Reset ${path}`}
            title="Reset"
            onClick={onReset}
          />
        )}
        <span>{label}</span>
      </div>
      <div className="rpk-stack">{children}</div>
    </LevaRow>
  )
}
