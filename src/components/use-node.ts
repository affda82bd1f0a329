'use client'

import { useStore } from '@react-three/fiber'
import { useContext, useEffect, useLayoutEffect, useState } from 'react'
import type { Backend } from '../render/field-view.js'
import { StoreContext } from '../store/provider.js'
import { InheritedColliders } from './inherited-colliders.js'
import { CanvasScheduler } from './nodes/canvas-scheduler.js'
import type { ParticleNode, Surroundings } from './nodes/particle-node.js'

/** Keeps a node for the life of a component, and calls `update` with it after each render. */
export function useNode<Node extends ParticleNode>(
  Kind: new (surroundings: Surroundings) => Node,
  backend: Backend,
  update: (node: Node, surroundings: Surroundings) => void,
): Node {
  const root = useStore()
  const surroundings = {
    backend,
    root,
    stage: CanvasScheduler.of(root),
    store: useContext(StoreContext),
    guests: useContext(InheritedColliders),
  }
  const [node] = useState(() => new Kind(surroundings))
  useLayoutEffect(() => {
    update(node, surroundings)
    node.mount()
  })
  // Suspense runs the clean-ups of layout effects when it merely hides a tree, so the node lives by a passive one.
  useEffect(() => {
    node.mount()
    node.surroundings.stage.runLast()
    return () => node.unmount()
  }, [node])
  return node
}
