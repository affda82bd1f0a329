import { useThree } from '@react-three/fiber'
import { Bloom, EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import { ParticleGizmos } from 'r3f-particle-kit/gizmos'
import { useLayoutEffect, type ReactNode } from 'react'
import type { PerspectiveCamera } from 'three'
import { backgrounds, type Framing } from '../presets/framing.js'
import { Scene } from '../support/scene.js'

export interface Switches {
  bloom: boolean
  gizmos: boolean
  grid: boolean
  daylight: boolean
}

/** Stands the camera back from the effect, and centres it in what the panel and the timeline leave free. */
function Framed({ framing: [height, distance] }: { framing: Framing }): null {
  const camera = useThree((state) => state.camera as PerspectiveCamera)
  const size = useThree((state) => state.size)
  useLayoutEffect(() => {
    camera.position.set(0.35 * distance, height + 0.3 * distance, 1.45 * distance)
    camera.lookAt(0, height, 0)
  }, [camera, height, distance])
  useLayoutEffect(() => {
    const [right, bottom] = size.width > 700 ? [350, 140] : [0, 0]
    camera.setViewOffset(size.width, size.height, right / 2, bottom / 2, size.width, size.height)
  }, [camera, size])
  return null
}

export function Stage({ framing, children, ...on }: Switches & { framing: Framing; children: ReactNode }): ReactNode {
  const background = on.daylight ? backgrounds.light : backgrounds.dark
  const lines = on.daylight ? ['#b9b6ae', '#dedbd4'] : ['#3a4152', '#1e222c']
  return (
    <Scene target={[0, framing[0], 0]} background={background}>
      <Framed framing={framing} />
      {children}
      <hemisphereLight args={['#ffffff', '#445', 2]} />
      <directionalLight position={[3, 5, 2]} />
      {on.grid && <gridHelper args={[10, 10, lines[0], lines[1]]} material-depthWrite={false} renderOrder={-1} />}
      {on.gizmos && <ParticleGizmos />}
      {on.bloom && (
        <EffectComposer multisampling={0}>
          <Bloom mipmapBlur luminanceThreshold={1} intensity={0.6} />
          <ToneMapping mode={ToneMappingMode.ACES_FILMIC} />
        </EffectComposer>
      )}
    </Scene>
  )
}
