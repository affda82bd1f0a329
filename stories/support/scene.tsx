import { OrbitControls } from '@react-three/drei'
import { Canvas, useThree, type CanvasProps, type RootState } from '@react-three/fiber'
import { createContext, useContext, useEffect, type ReactNode } from 'react'

/** Tests and the screenshot script provide this to take over the clock of every scene in a story. */
export const SceneDriver = createContext<((state: () => RootState) => void) | null>(null)

interface SceneProps extends Omit<CanvasProps, 'camera'> {
  /** Where the camera stands. */
  eye?: [number, number, number]
  /** What it looks at. */
  target?: [number, number, number]
  fov?: number
  far?: number
  background?: string
  /** Whether the pointer orbits the camera. */
  orbit?: boolean
}

function Driven({ drive }: { drive: (state: () => RootState) => void }): null {
  const get = useThree((state) => state.get)
  useEffect(() => drive(get), [drive, get])
  return null
}

/** The canvas that every story draws in. */
export function Scene({
  eye = [0, 1.5, 5],
  target = [0, 1, 0],
  fov = 45,
  far = 1000,
  background = '#0d0f14',
  orbit = true,
  children,
  ...canvas
}: SceneProps): ReactNode {
  const drive = useContext(SceneDriver)
  return (
    <Canvas
      camera={{ position: eye, fov, far }}
      onCreated={({ camera }) => camera.lookAt(...target)}
      style={{ height: drive ? '100%' : 'var(--scene-height, 100vh)' }}
      {...canvas}
      {...(drive && { frameloop: 'never', dpr: 1 })}
    >
      <color attach="background" args={[background]} />
      {children}
      {orbit && <OrbitControls makeDefault target={target} />}
      {drive && <Driven drive={drive} />}
    </Canvas>
  )
}
