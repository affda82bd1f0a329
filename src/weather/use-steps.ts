'use client'

import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'

/** A longer frame, such as the first after a hidden tab, runs only this many seconds. */
const longestFrame = 0.1
/** A canvas that draws on demand was idle until now, so the frame that wakes it runs only this much. */
const wakingFrame = 1 / 60

/** Calls `step` each frame with a capped delta. It returns whether it wants another frame. */
export function useSteps(step: (delta: number) => boolean): void {
  const moving = useRef(false)
  useFrame(({ frameloop, invalidate }, delta) => {
    const onDemand = frameloop === 'demand'
    moving.current = step(
      Math.min(delta > 0 ? delta : 0, onDemand && !moving.current ? wakingFrame : longestFrame),
    )
    if (onDemand && moving.current) invalidate()
  })
}
