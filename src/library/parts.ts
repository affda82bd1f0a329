import type { LayerConfig } from '../features/config.js'

// What the layers of several presets have in common.

/** A sheet of 2 × 2 pictures, of which each particle shows one. */
export const anyOfFour = { columns: 2, rows: 2, mode: 'random' } as const

export const anyAngle = [0, 6.28] as const

/** One particle that stays where it is born. */
export const single = { bursts: [{ count: 1 }], speed: 0 } satisfies LayerConfig

/** Lies across +y, a little off the surface so that the two do not flicker. */
export const onSurface = {
  shape: { type: 'disc', radius: 0, position: [0, 0.015, 0] },
  facing: 'direction',
} satisfies LayerConfig

/** Grows fast and then settles, as whatever the air slows down. */
export const easeOut = [
  [0, 0.08],
  [0.08, 0.33],
  [0.2, 0.58],
  [0.4, 0.8],
  [0.7, 0.95],
  [1, 1],
] as const

/** Hot streaks that cool. Their edges keep their colour, so they show by day too. */
export const streaks = {
  texture: { sprite: 'glow' },
  intensity: 14,
  stretch: 0.035,
  anchor: [0.5, 0.85],
  sizeOverLife: [1, 1, 0.7, 0],
  colorOverLife: ['#fff', '#dcb', '#975'],
} satisfies LayerConfig

/** A flame that stands on its particle. Its length comes from `stretch`, so it is foreshortened when seen end on. */
export const tongue = {
  flipbook: anyOfFour,
  flip: [0.5, 0],
  aspect: 1,
  anchor: [0.5, 0],
} satisfies LayerConfig
