'use client'

import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { frameTime } from '../components/frame-time.js'

/** Calls `step` each frame with a capped delta. It returns whether it wants another frame. */
export function useSteps(step: (delta: number) => boolean): void {
  const moving = useRef(false)
  useFrame(({ frameloop, invalidate }, delta) => {
    const onDemand = frameloop === 'demand'
    moving.current = step(frameTime(delta, onDemand && !moving.current))
    if (onDemand && moving.current) invalidate()
  })
}
