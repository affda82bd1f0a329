import type { ParticleConfig } from '../config/schema.js'

/** An upright whirlpool of light, 3 units across, that faces +z. */
export const portal = {
  rate: 300,
  prewarm: 3,
  lifetime: [0.5, 2],
  shape: {
    type: 'points',
    positions: /* @__PURE__ */ Array.from(
      { length: 48 },
      (_, i) => [1.5 * Math.cos((i * Math.PI) / 24), 1.5 * Math.sin((i * Math.PI) / 24), 0] as const,
    ),
  },
  speed: [0, 1],
  size: [0.1, 0.3],
  color: ['#83f', '#83f', '#28f'],
  intensity: 5,
  space: 'local',
  forces: [
    { type: 'vortex', axis: [0, 0, 1], strength: 12, pull: 9 },
    { type: 'drag', coefficient: 4 },
  ],
  texture: { sprite: 'glow' },
  stretch: 0.2,
  opacityOverLife: [0, 1, 0.6, 0.3, 0],
} satisfies ParticleConfig
