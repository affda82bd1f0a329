'use client'

import { createContext, useContext } from 'react'
import type { Editor } from '../editor/editor.js'

export const EditorContext = createContext<Editor | null>(null)

export const useEditor = (): Editor => useContext(EditorContext)!

/** What has been typed in the search box, in lower case. */
export const SearchContext = createContext('')

/** The names that the chosen target's sub-emitters can emit into. */
export const FieldChoicesContext = createContext<readonly string[]>([])
