import { useThree } from '@react-three/fiber'
import { Bloom, EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import { useParticleStore } from 'r3f-particle-kit'
import { ParticleGizmos } from 'r3f-particle-kit/gizmos'
import { useLayoutEffect, type ReactNode } from 'react'
import { Vector3 } from 'three'
import { PANEL_WIDTH, WIDTH_FOR_DOCK } from '../../src/panel/styles.js'
import { backgrounds } from '../presets/framing.js'
import { Scene } from '../support/scene.js'
import type { View } from './fit.js'

export interface Switches {
  bloom: boolean
  gizmos: boolean
  grid: boolean
  daylight: boolean
}

/** Stands the camera back from the effect, and centres it in what the panel and the timeline leave free. */
function Framed({ view }: { view: View }): null {
  const get = useThree((state) => state.get)
  const { width, height } = useThree((state) => state.size)
  const rows = useParticleStore(({ targets }) => targets.length)
  useLayoutEffect(() => {
    const { camera } = get()
    const centre = new Vector3(...view.centre)
    camera.position.set(0.35, 0.3, 1.45).multiplyScalar(view.distance).add(centre)
    camera.lookAt(centre)
    Object.assign(camera, { near: view.distance / 50, far: 200 * view.distance }).updateProjectionMatrix()
  }, [get, view])
  useLayoutEffect(() => {
    // On a phone the panel leaves nothing free, and is folded to see the effect.
    const right = width >= 1.5 * PANEL_WIDTH ? PANEL_WIDTH + 10 : 0
    const bottom = width >= WIDTH_FOR_DOCK ? 60 + Math.min(0.38 * height, 22 * (rows + 1)) : 0
    get().camera.setViewOffset(width, height, right / 2, bottom / 2, width, height)
  }, [get, width, height, rows])
  return null
}

export function Stage({ view, children, ...on }: Switches & { view: View; children: ReactNode }): ReactNode {
  const background = on.daylight ? backgrounds.light : backgrounds.dark
  const lines = on.daylight ? ['#b9b6ae', '#dedbd4'] : ['#3a4152', '#1e222c']
  return (
    <Scene target={view.centre} background={background}>
      <Framed view={view} />
      {children}
      <hemisphereLight args={['#ffffff', '#445', 2]} />
      <directionalLight position={[3, 5, 2]} />
      {on.grid && (
        <gridHelper args={[10, 10, lines[0], lines[1]]} material-depthWrite={false} renderOrder={-1} />
      )}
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
