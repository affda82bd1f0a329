import { createRef } from 'react'
import { particleStore, type EmitterRef } from 'r3f-particle-kit'
import { afterEach, vi } from 'vitest'

/** A ref that fits any of the three components. */
export const handleRef = () => createRef<never>() as { current: EmitterRef } & { current: never }

export const warnings = () => vi.spyOn(console, 'warn').mockImplementation(() => {})
export const ours = (spy) =>
  spy.mock.calls.map(([message]) => message).filter((message) => !String(message).includes('THREE.'))

/** One still, hard-edged particle a unit wide: 16 pixels. */
export const dot = { count: 1, size: 1, softness: 0 } as const

export function resetStoreAfterEach() {
  afterEach(() => particleStore.setState(particleStore.getInitialState()))
}

/** An antialiased edge lies where it covers half a pixel. */
export const covered = (pixel) => pixel[3] > 127
