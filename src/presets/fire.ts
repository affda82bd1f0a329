import type { ParticleConfig } from '../config/schema.js'

/** Flames about 2 units tall. With no forces they scale with their parent and cost the CPU only their births. */
export const fire = {
  rate: 28,
  prewarm: 1,
  lifetime: [0.6, 1],
  shape: { type: 'cone', angle: 0.05, radius: 0.26 },
  speed: [0.4, 2],
  size: [0.6, 1.2],
  angle: [-0.2, 0.2],
  spin: [-0.3, 0.3],
  color: '#ff7000',
  intensity: 5.5,
  texture: { sprite: 'flame' },
  flipbook: { columns: 4, rows: 4, blend: true },
  aspect: 0.65,
  anchor: [0.5, 0.12],
  sizeOverLife: [
    [0, 0.25],
    [0.12, 0.7],
    [0.4, 1],
    [1, 0.8],
  ],
  opacityOverLife: [
    [0, 0],
    [0.05, 1],
    [0.85, 1],
    [1, 0],
  ],
  colorOverLife: [
    [0, [0.7, 0.6, 1]],
    [0.14, [2.4, 3.8, 2]],
    [0.45, [1.1, 1.3, 1]],
    [1, [0.6, 0.5, 0.4]],
  ],
} satisfies ParticleConfig
