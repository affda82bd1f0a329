'use client'

import { createContext, useContext } from 'react'
import type { Editor } from './model/editor.js'

export const EditorContext = createContext<Editor | null>(null)

export const useEditor = (): Editor => useContext(EditorContext)!
