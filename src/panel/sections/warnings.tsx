'use client'

import type { ReactNode } from 'react'
import { optionsOf, resolvedOf } from '../../editor/target-options.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'

/** The options that are set but do nothing, each with the reason. */
export function Warnings({ target }: { target: Tunable }): ReactNode {
  const { snapshot } = useEditor()
  if (target.kind === 'effect' || target.inherited?.()) return null
  return target.kit!.warnings(resolvedOf(optionsOf(snapshot, target))).map((warning) => (
    <p key={warning} role="note" className="rpk-notice rpk-problem rpk-warning">
      {warning}
    </p>
  ))
}
