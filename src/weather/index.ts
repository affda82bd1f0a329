'use client'

import type { ParticleConfig } from '../features/config.js'
import type { CloudConfig } from './clouds/settings.js'
import type { FlightConfig } from './flight/settings.js'
import type { SnowConfig } from './snow/settings.js'

export { VolumetricClouds, type VolumetricCloudsProps } from './clouds/volumetric-clouds.js'
export { FlightControls, type FlightControlsProps, type FlightControlsRef } from './flight/flight-controls.js'
export { SnowCover, type SnowCoverProps, type SnowCoverRef } from './snow/snow-cover.js'

declare module '../store/store.js' {
  interface TunePatch
    extends Omit<CloudConfig & SnowConfig, keyof ParticleConfig>, Omit<FlightConfig, keyof ParticleConfig> {}
}
