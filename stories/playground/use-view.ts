import { useCallback, useEffect, useMemo, useState } from 'react'
import { useStore } from 'zustand'
import type { Editor } from '../../src/editor/editor.js'
import type { Framing } from '../presets/framing.js'
import { fittedView, type View } from './fit.js'

/** A preset's own view, until it is fitted to the effect: on request, when a file is opened, or when layers come back after a reload. */
export function useView(editor: Editor, name: string, [height, distance]: Framing): [View, fit: () => void] {
  const [fitted, setFitted] = useState<Record<string, View | undefined>>({})
  const own = useMemo((): View => ({ centre: [0, height, 0], distance }), [height, distance])
  const fit = useCallback(() => {
    void editor.attempt(() => {
      const view = fittedView(editor.snapshot)
      setFitted((before) => ({ ...before, [name]: view }))
    })
  }, [editor, name])
  useEffect(
    () => editor.state.subscribe(({ opened }, before) => opened !== before.opened && fit()),
    [editor, fit],
  )

  // While the layers that play are the editor's, and it has edited none of this effect's, they were restored.
  const arranged = useStore(editor.store, ({ effects, targets }) => {
    const [first] = effects[name]?.layers ?? []
    return !!first && targets[1]?.name === `${name}/${first.name}`
  })
  useEffect(() => {
    const timer = setTimeout(() => {
      const { past, future } = editor.state.getState()
      if (arranged && ![...past, ...future].some(({ redo }) => redo.effects?.[name])) fit()
    })
    return () => clearTimeout(timer)
  }, [editor, name, arranged, fit])
  return [fitted[name] ?? own, fit]
}
