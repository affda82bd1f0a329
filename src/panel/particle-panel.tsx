'use client'

import { context as canvasContext } from '@react-three/fiber'
import { useContext, useEffect, useRef, type ReactNode } from 'react'
import { createRoot, type Root } from 'react-dom/client'
import { StoreContext } from '../store/provider.js'
import { Panel, type ParticlePanelProps } from './panel.js'

/** A canvas can hold only three.js objects, so from inside one the panel goes in a React root of its own. */
function SeparateRoot({ children }: { children: ReactNode }): null {
  const root = useRef<Root>(null)
  useEffect(() => {
    const element = document.body.appendChild(document.createElement('div'))
    const own = (root.current = createRoot(element))
    // A root cannot unmount while React is rendering another.
    return () => queueMicrotask(() => (own.unmount(), element.remove()))
  }, [])
  useEffect(() => root.current!.render(children))
  return null
}

/** Lists everything that has a `name` and edits it live, through the nearest store. It may stand in a canvas or beside one. */
export function ParticlePanel(props: ParticlePanelProps): ReactNode {
  const panel = <Panel {...props} store={useContext(StoreContext)} />
  return useContext(canvasContext) ? <SeparateRoot>{panel}</SeparateRoot> : panel
}
