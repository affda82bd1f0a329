'use client'

import type { ReactNode } from 'react'
import { LevaRow } from '../leva-internals.js'
import { docOf } from './docs.js'

export interface RowProps {
  label: string
  path: string
  /** The path with each kind's name in place of its index, such as `forces.drag.coefficient`. Default: `path`. */
  topic?: string
  /** Given when the value can be taken back, which a mark beside the label then does. */
  onReset?: () => void
  children?: ReactNode
}

export function Row({ label, path, topic = path, onReset, children }: RowProps): ReactNode {
  return (
    <LevaRow input className="rpk-row">
      <div className="rpk-label" data-path={path} title={`${label}\n${docOf(topic)}`.trim()}>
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
