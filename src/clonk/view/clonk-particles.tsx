'use client'

import { useFrame, useStore } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react'
import { Player } from './player.js'
import { groupProps, type ClonkParticlesProps } from './props.js'

/**
 * Loads Clonk particle definitions and plays them, one draw call each. The game's pixel (x, y) lies at (x, −y, 0) in
 * this group, so `scale` is the size of a pixel. The ref is the group, with a `ClonkWorld`'s methods but `define`.
 */
export function ClonkParticles(props: ClonkParticlesProps): ReactNode {
  const root = useStore()
  const [player] = useState(() => new Player(root))
  useLayoutEffect(() => player.update(props))
  // Not a layout effect: Suspense cleans those up when it only hides a tree, which would unload the files.
  useEffect(() => player.mount(), [player])
  useFrame((state, delta) => player.frame(state, delta))
  return <primitive object={player.handle} {...groupProps(props)} />
}
