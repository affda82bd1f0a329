'use client'

import { useState, type KeyboardEvent, type ReactNode } from 'react'
import type { ControlProps } from './control.js'

const EXAMPLES: Record<string, string> = {
  'shader.declarations': 'float wave(float x) { return 0.5 + 0.5 * sin(x); }',
  'shader.vertex': 'particle.size *= 1.0 + particle.data.x;',
  'shader.fragment': 'color.rgb *= vec3(uv, 1.0);',
}
const [MIN_ROWS, MAX_ROWS] = [3, 16]

export const isCode = (path: string): boolean => Object.hasOwn(EXAMPLES, path)

/** Lines of GLSL. They are applied on leaving the box or with Ctrl+Enter, since half a statement does not compile. */
export function CodeControl({ path, value = '', onChange }: ControlProps<string | undefined>): ReactNode {
  const [draft, setDraft] = useState<string>()
  const text = draft ?? value
  const apply = (): void => {
    setDraft(undefined)
    if (text !== value) onChange(text.trim() ? text : undefined)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (draft === undefined) return
    // While there is a draft, undo is the browser's own.
    event.stopPropagation()
    if (event.key === 'Escape') setDraft(undefined)
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) apply()
  }
  return (
    <textarea
      className="rpk-code"
      aria-label={path}
      title="Ctrl+Enter applies it"
      placeholder={EXAMPLES[path]}
      spellCheck={false}
      rows={Math.min(MAX_ROWS, Math.max(MIN_ROWS, text.split('\n').length + 1))}
      value={text}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={apply}
      onKeyDown={onKeyDown}
    />
  )
}
