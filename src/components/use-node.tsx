'use client'

import { useStore } from '@react-three/fiber'
import { useContext, useEffect, useInsertionEffect, useLayoutEffect, useState, type ReactNode } from 'react'
import type { RenderAdapter } from '../render/field-view.js'
import type { SimulationKit } from '../simulation/settings.js'
import { StoreContext } from '../store/provider.js'
import { FrameLoop } from './frame-loop.js'
import { InheritedColliders } from './inherited-colliders.js'
import { CanvasScheduler } from './nodes/canvas-scheduler.js'
import type { NodeContext } from './nodes/context.js'
import type { ParticleNode } from './nodes/particle-node.js'

/** Keeps a node for the life of a component, and calls `update` with it after each render. */
export function useNode<Node extends ParticleNode>(
  Kind: new (context: NodeContext) => Node,
  kit: SimulationKit,
  adapter: RenderAdapter,
  update: (node: Node, context: NodeContext) => void,
): Node {
  const root = useStore()
  const context = {
    kit,
    adapter,
    root,
    scheduler: CanvasScheduler.of(root),
    store: useContext(StoreContext),
    inherited: useContext(InheritedColliders),
  }
  const [node] = useState(() => new Kind(context))
  useLayoutEffect(() => {
    update(node, context)
    node.mount()
  })
  // Suspense runs the clean-ups of layout effects when it merely hides a tree, so the node lives by a passive one.
  useEffect(() => {
    node.mount()
    return () => node.unmount()
  }, [node])
  // `<Activity>` runs that clean-up too when it hides a tree, but not this one.
  useInsertionEffect(() => {
    node.setInTree(true)
    return () => node.setInTree(false)
  }, [node])
  return node
}

/** Puts a node's object in the scene, with the props that are the object's own. */
export function renderNode({ object, context }: ParticleNode, props: object): ReactNode {
  return (
    <>
      <primitive {...props} object={object} />
      <FrameLoop scheduler={context.scheduler} />
    </>
  )
}
