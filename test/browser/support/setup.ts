import { cleanup } from '@testing-library/react'
import { afterEach, vi } from 'vitest'

afterEach(() => {
  cleanup()
  vi.restoreAllMocks()
})

// Fiber prints this for each canvas.
const warn = console.warn
console.warn = (...parts) => {
  if (!String(parts[0]).includes('THREE.Clock')) warn(...parts)
}
