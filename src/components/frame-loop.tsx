'use client'

import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useState, type ReactNode } from 'react'
import type { CanvasScheduler, Subscribe } from './nodes/canvas-scheduler.js'

/** A priority below 0 runs earlier, and leaves the drawing to fiber. */
const FIRST = Number.MIN_SAFE_INTEGER

function Subscriber({ scheduler, loop }: { scheduler: CanvasScheduler; loop: Subscribe }): ReactNode {
  useFrame((_, delta) => scheduler.open(loop, delta), FIRST)
  useFrame(() => scheduler.close(loop))
  return null
}

/**
 * Every component has one, and the scheduler picks one of them to run the canvas's frames. That one subscribes in a
 * render of its own, after its parents and siblings have, so an emitter that they move in `useFrame` never lags.
 */
export function FrameLoop({ scheduler }: { scheduler: CanvasScheduler }): ReactNode {
  const [turn, setTurn] = useState(0)
  useLayoutEffect(() => scheduler.addLoop(setTurn), [scheduler])
  return turn > 0 && <Subscriber key={turn} scheduler={scheduler} loop={setTurn} />
}
