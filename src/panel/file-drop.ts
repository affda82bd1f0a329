import type { ComponentProps } from 'react'
import type { Editor } from '../editor/editor.js'
import { openFiles } from '../editor/open.js'
import { hasParticles } from '../editor/target-options.js'
import type { Tunable } from '../store/tunable.js'

/** Opens files that are dropped where no control takes them. The browser would leave the page for them. */
export const fileDrop = (editor: Editor, target?: Tunable): ComponentProps<'div'> => ({
  onDragOver: (event) => event.dataTransfer.types.includes('Files') && event.preventDefault(),
  onDrop(event) {
    const files = [...event.dataTransfer.files]
    if (event.defaultPrevented || files.length === 0) return
    event.preventDefault()
    if (target && hasParticles(target)) void editor.attempt(() => openFiles(editor, target, files))
  },
})
