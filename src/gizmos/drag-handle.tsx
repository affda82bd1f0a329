'use client'

import { TransformControls } from '@react-three/drei'
import { useLayoutEffect, useState, type ReactNode } from 'react'
import { Object3D } from 'three'
import { DRAGGED_KEYS, type Draggable } from '../editor/draggables.js'
import type { DragMode, Editor } from '../editor/editor.js'
import { Frame, type FrameProps } from './frame.js'
import { matrixOf } from './place.js'

interface DragHandleProps {
  editor: Editor
  draggable: Draggable
  mode: DragMode
  frame: FrameProps
}

/** A scale of 0 could not be dragged open again. */
const SMALLEST_SCALE = 0.01

/** drei's controls on a stand-in, whose moves become edits. */
export function DragHandle({ editor, draggable, mode, frame }: DragHandleProps): ReactNode {
  const [standIn] = useState(() => new Object3D())
  const [dragging, setDragging] = useState(false)
  useLayoutEffect(() => {
    const { values, modes } = draggable
    // A turbulence's `scale`, say, is no part of a place.
    const place = Object.fromEntries(modes.map((each) => [DRAGGED_KEYS[each], values[DRAGGED_KEYS[each]]]))
    if (!dragging) matrixOf(place).decompose(standIn.position, standIn.quaternion, standIn.scale)
  })
  const hold = (down: boolean) => () => (setDragging(down), editor.setPointerDown(down))
  const write = (): void => {
    const key = DRAGGED_KEYS[mode]
    const { x, y, z } = standIn[key]
    const parts = [x, y, z].map((part) => Math.round(part * 1000) / 1000 || 0)
    draggable.set({ [key]: key === 'scale' ? parts.map((part) => Math.max(SMALLEST_SCALE, part)) : parts })
  }
  return (
    <>
      <Frame {...frame}>
        <primitive object={standIn} />
      </Frame>
      <TransformControls
        object={standIn}
        mode={mode}
        size={0.6}
        onMouseDown={hold(true)}
        onMouseUp={hold(false)}
        onObjectChange={write}
      />
    </>
  )
}
