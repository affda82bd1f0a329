'use client'

import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { useEditor } from '../context.js'
import { Button } from '../controls/button.js'

export function NoticeBar(): ReactNode {
  const editor = useEditor()
  const notice = useStore(editor.state, (state) => state.notice)
  if (!notice) return null
  const { tone, text, code, notes = [], choices = [] } = notice
  return (
    <div className={`rpk-stack rpk-notice rpk-${tone}`}>
      <div className="rpk-line rpk-tops">
        <span role={tone === 'problem' ? 'alert' : 'status'}>{text}</span>
        <Button label="Dismiss" icon="remove" onClick={() => editor.notify()} />
      </div>
      {code && <pre aria-label="JSX">{code}</pre>}
      {notes.length > 0 && (
        <ul aria-label="Notes">
          {notes.map((note, i) => (
            <li key={i}>{note}</li>
          ))}
        </ul>
      )}
      {choices.length > 0 && (
        <div className="rpk-line rpk-wraps rpk-choices">
          {choices.map(({ label, choose }, i) => (
            <Button key={i} label={label} onClick={choose} />
          ))}
        </div>
      )}
    </div>
  )
}
