'use client'

import { useFrame } from '@react-three/fiber'
import { useRef, type ReactNode } from 'react'
import { Matrix4, Vector3, type Group, type Object3D } from 'three'

export interface FrameProps {
  /** Default: the world. */
  within?: Object3D
  offset?: Matrix4
  /** Takes only that frame's origin, and keeps the world's axes. */
  upright?: boolean
}

const world = new Matrix4()
const origin = new Vector3()

/** Puts its children in the frame of an object of the app's, without adding them to that object. */
export function Frame({
  within,
  offset,
  upright,
  children,
}: FrameProps & { children: ReactNode }): ReactNode {
  const group = useRef<Group>(null)
  useFrame(() => {
    const { matrix, parent } = group.current!
    within?.updateWorldMatrix(true, false)
    parent!.updateWorldMatrix(true, false)
    world.identity()
    if (within) world.multiply(within.matrixWorld)
    if (offset) world.multiply(offset)
    if (upright) world.makeTranslation(origin.setFromMatrixPosition(world))
    matrix.copy(parent!.matrixWorld).invert().multiply(world)
    group.current!.matrixWorldNeedsUpdate = true
  })
  return (
    <group ref={group} matrixAutoUpdate={false}>
      {children}
    </group>
  )
}
