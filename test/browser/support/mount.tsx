import { Canvas, useThree, type CanvasProps, type RootState } from '@react-three/fiber'
import { act, render, waitFor } from '@testing-library/react'
import { StrictMode, useEffect, type ReactNode } from 'react'
import { runFrames } from './frames.js'
import { readPicture } from './picture.js'

export interface MountOptions extends Omit<CanvasProps, 'children'> {
  width?: number
  height?: number
  strict?: boolean
}

function Ready({ onReady }: { onReady: (get: () => RootState) => void }) {
  const get = useThree((state) => state.get)
  useEffect(() => onReady(get), [get, onReady])
  return null
}

/**
 * Mounts a scene on a real canvas whose clock the test drives. By default it is 64 pixels square, transparent,
 * not tone mapped, and seen from +z by an orthographic camera at 16 pixels a unit: x and y run from −2 to 2.
 */
export async function mount(
  scene: ReactNode,
  { width = 64, height = 64, strict, ...canvas }: MountOptions = {},
) {
  let get: (() => RootState) | undefined
  const onReady = (getter: () => RootState) => void (get = getter)
  const view = canvas.camera
    ? {}
    : { orthographic: true, camera: { position: [0, 0, 10] as const, zoom: 16 } }
  const gl = { antialias: false }
  const wrap = (children: ReactNode) => {
    const tree = (
      <div style={{ width, height }}>
        <Canvas frameloop="never" dpr={1} flat gl={gl} {...view} {...canvas}>
          {children}
          <Ready onReady={onReady} />
        </Canvas>
      </div>
    )
    return strict ? <StrictMode>{tree}</StrictMode> : tree
  }
  const page = render(wrap(scene))
  await waitFor(() => get!(), { timeout: 60_000, interval: 5 })
  return {
    get state() {
      return get!()
    },
    /** Runs frames and returns the last one's picture. Zero seconds draws without moving time. */
    run(seconds = 1 / 60, hz = 60) {
      runFrames(get!(), seconds, hz)
      return readPicture(get!().gl)
    },
    update: (next: ReactNode) => act(async () => page.rerender(wrap(next))),
    unmount: () => act(async () => page.unmount()),
  }
}
