import type { LayerConfig } from '../features/config.js'
import { spike } from './sprites/spike.js'

/** A flash of rays that stand on a surface. A round one would be cut in half by it. */
export const rays = {
  bursts: [{ count: 14 }],
  shape: { type: 'cone', angle: 1.25 },
  speed: [0.1, 0.35],
  texture: spike,
  aspect: 1,
  anchor: [0.5, 0],
  sizeOverLife: [1, 0.9, 0],
  opacityOverLife: [1, 1, 1, 0],
} satisfies LayerConfig
