'use client'

import { useThree } from '@react-three/fiber'
import { useContext, useLayoutEffect, useMemo, useState, type ReactNode, type Ref } from 'react'
import type { BufferGeometry, Mesh, MeshStandardMaterial } from 'three'
import { InheritedColliders } from '../../components/inherited-colliders.js'
import { defineKind } from '../../store/kinds.js'
import type { InheritedCollider } from '../../simulation/settings.js'
import { isSupported, useWeather, type WeatherProps } from '../use-weather.js'
import { createSnowCollider } from './snow-collider.js'
import { resolveSnowSettings, snowEntries, type SnowConfig } from './settings.js'
import { SnowGround } from './snow-ground.js'

/** The ground's mesh. Places are in world coordinates. */
export interface SnowCoverRef
  extends
    Mesh<BufferGeometry, MeshStandardMaterial>,
    Pick<SnowGround, 'depthAt' | 'heightAt' | 'stamp' | 'volume'> {
  /** Removes all the snow. Unlike three's `clear`, it leaves the children, which are the fields that snow on it. */
  clear(): this
}

export interface SnowCoverProps extends Omit<WeatherProps<SnowConfig>, 'rotation' | 'quaternion' | 'scale'> {
  ref?: Ref<SnowCoverRef>
}

const kind = /* @__PURE__ */ defineKind({
  kind: 'SnowCover',
  entries: snowEntries,
  settle: resolveSnowSettings,
})

/** A lit ground on which the particles of the emitters and fields inside it land and build up. */
export function SnowCover({ children, ...props }: SnowCoverProps): ReactNode {
  const [ground] = useState(() => new SnowGround())
  const [pack, setPack] = useState<SnowGround['pack']>()
  const passed = useWeather(kind, ground, props, () => setPack(ground.pack))

  const invalidate = useThree((state) => state.invalidate)
  useLayoutEffect(() => void (ground.onSnowChange = () => invalidate()), [ground, invalidate])

  const drawn = useThree(isSupported)
  const above = useContext(InheritedColliders)
  const guests = useMemo(
    (): readonly InheritedCollider[] =>
      drawn && pack ? [...above, createSnowCollider(ground, pack)] : above,
    [above, drawn, ground, pack],
  )
  return (
    <primitive {...passed} object={ground}>
      <InheritedColliders value={guests}>{children}</InheritedColliders>
    </primitive>
  )
}
