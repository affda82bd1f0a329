'use client'

import { useEffect } from 'react'
import { Editor } from '../editor/editor.js'

type Keys = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey'>

const isCommand = (event: Keys, letter: string): boolean =>
  (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === letter

export const isUndo = (event: Keys): boolean => isCommand(event, 'z') && !event.shiftKey
const isRedo = (event: Keys): boolean => isCommand(event, 'y') || (isCommand(event, 'z') && event.shiftKey)

/** Undoes or redoes for the keys that ask for it, unless something else has taken them. */
export function travelByKey(editor: Editor, event: KeyboardEvent): void {
  if (event.defaultPrevented || !(isUndo(event) || isRedo(event))) return
  event.preventDefault()
  if (isUndo(event)) editor.undo()
  else editor.redo()
}

/** After a drag in the scene, or a click on a button that then went away, no part of the panel has the focus. */
export function useShortcutsWithoutFocus(editor: Editor, enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return
    const listener = (event: KeyboardEvent): void => {
      if (event.target === document.body && Editor.latest === editor) travelByKey(editor, event)
    }
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [editor, enabled])
}
