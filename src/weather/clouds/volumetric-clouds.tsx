'use client'

import { useFrame } from '@react-three/fiber'
import { useState, type ReactNode, type Ref } from 'react'
import type { Mesh } from 'three'
import { defineKind } from '../../store/kinds.js'
import { useWeather, type WeatherProps } from '../use-weather.js'
import { CloudLayer } from './cloud-layer.js'
import { cloudEntries, resolveCloudSettings, type CloudConfig } from './settings.js'

export interface VolumetricCloudsProps extends Omit<
  WeatherProps<CloudConfig>,
  'position' | 'rotation' | 'quaternion'
> {
  ref?: Ref<Mesh>
}

const kind = /* @__PURE__ */ defineKind({
  kind: 'VolumetricClouds',
  entries: cloudEntries,
  settle: resolveCloudSettings,
})

/** A boundless layer of lit, ray-marched clouds between two world heights, blended over whatever sky is behind. */
export function VolumetricClouds(props: VolumetricCloudsProps): ReactNode {
  const [layer] = useState(() => new CloudLayer(resolveCloudSettings({})))
  const passed = useWeather(kind, layer, props)
  useFrame(({ camera }) => layer.updateRenderOrder(camera, props.renderOrder))
  return <primitive {...passed} object={layer} />
}
