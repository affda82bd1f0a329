import { useParticleStore } from 'r3f-particle-kit'
import { useEffect, useMemo, type ReactNode } from 'react'
import { BufferGeometry } from 'three'
import type { FullConfig } from '../../src/features/config.js'
import { configOf, resolved, optionsOf } from '../../src/panel/model/target-options.js'
import { colliderLines, forceLines, shapeLines, type Lines } from './outlines.js'

function Wire({ lines, color }: { lines: Lines; color: string }): ReactNode {
  const geometry = useMemo(() => new BufferGeometry().setFromPoints(lines), [lines])
  useEffect(() => () => geometry.dispose(), [geometry])
  return (
    <lineSegments geometry={geometry} visible={lines.length > 0} renderOrder={1} frustumCulled={false}>
      <lineBasicMaterial color={color} transparent opacity={0.7} depthTest={false} toneMapped={false} />
    </lineSegments>
  )
}

/** Outlines the shapes (green), forces (amber) and colliders (blue) of an effect that stands at the origin. */
export function Gizmos(): ReactNode {
  const state = useParticleStore()
  const configs = state.targets
    .filter(({ kind }) => kind === 'layer')
    .map((layer) => resolved(configOf(optionsOf(state, layer))) as FullConfig)
  return (
    <>
      <Wire color="#3ecf8e" lines={configs.flatMap(({ shape }) => shapeLines(shape))} />
      <Wire color="#ffb224" lines={configs.flatMap(({ forces }) => forces.flatMap(forceLines))} />
      <Wire color="#3c93ff" lines={configs.flatMap(({ colliders }) => colliders.flatMap(colliderLines))} />
    </>
  )
}
