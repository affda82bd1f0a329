'use client'

import { useEffect } from 'react'
import { Editor } from '../editor/editor.js'

type Keys = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey'>

const isCommand = (event: Keys, letter: string): boolean =>
  (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === letter

export const isUndo = (event: Keys): boolean => isCommand(event, 'z') && !event.shiftKey
const isRedo = (event: Keys): boolean => isCommand(event, 'y') || (isCommand(event, 'z') && event.shiftKey)
export const isUndoOrRedo = (event: Keys): boolean => isUndo(event) || isRedo(event)

/** Undoes or redoes for the keys that ask for it, unless something else has taken them. */
export function travelByKey(editor: Editor, event: KeyboardEvent): void {
  if (event.defaultPrevented || !isUndoOrRedo(event)) return
  event.preventDefault()
  if (isUndo(event)) editor.undo()
  else editor.redo()
}

/**
 * Takes the keys wherever the focus is outside the panel, except in the app's own text. Left to the browser, they
 * would put old text back in the field that was typed in last.
 */
export function useShortcutsWithoutFocus(editor: Editor, enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return
    const listener = (event: KeyboardEvent): void => {
      const [focused] = event.composedPath()
      const typing = focused instanceof Element && focused.matches(':read-write')
      if (!typing && Editor.latest === editor) travelByKey(editor, event)
    }
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [editor, enabled])
}
