import type { presets } from 'r3f-particle-kit'

export type Name = keyof typeof presets

export const backgrounds = { dark: '#0d0f14', light: '#f4f2ee' }

/** The height that a camera looks at, how far back it stands to fill a 45° view, and the seconds between a one-shot's plays. */
export type Framing = [height: number, distance: number, period?: number]

/** Each preset's, in the gallery's order. */
export const framing: Record<string, Framing> = {
  campfire: [1.45, 5.6],
  fire: [1, 3.2],
  explosion: [1.4, 7.5, 3],
  fireworks: [3.5, 8.5],
  smoke: [2.1, 6],
  portal: [0, 5.2],
  sparks: [0.2, 4.5],
  magic: [1.4, 4.2],
  confetti: [1.3, 5.5],
  fountain: [2.8, 12],
  bubbles: [1.7, 4.8],
  embers: [1.55, 4.8],
  fireflies: [0, 4.5],
  snow: [0, 5],
  rain: [0, 5],
  stars: [0, 5],
  dust: [0, 5],
  fireball: [0, 4.6],
  lightning: [2.6, 8, 1.2],
  slash: [0.3, 3.6, 0.6],
  shockWave: [0, 8.5, 1.2],
  muzzleFlash: [0, 2.2, 0.2],
  bulletImpact: [0.45, 2.2, 0.9],
  laser: [0, 5.8],
  rocketExhaust: [0, 7],
  shield: [0, 4],
  heal: [0.9, 3.8, 2],
  pickupSparkle: [0.1, 2.6, 1.1],
  waterSplash: [0.55, 3.6, 1.6],
  footstepDust: [0.05, 1.4, 0.9],
  fallingLeaves: [2.5, 5],
  groundFog: [0, 9],
  galaxy: [0, 7.5],
}

type Pose = Record<'position' | 'rotation', [number, number, number]>

const tilted = (angle: number): Pose => ({ position: [0, 0, 0], rotation: [angle, 0, 0] })
/** Its +y points up and to the right, with the place `middle` along it at the origin. */
const slanted = (middle: number): Pose => ({
  position: [-middle * Math.sin(1), -middle * Math.cos(1), 0],
  rotation: [0, 0, -1],
})

/** For a level camera, which would see what lies flat edge on, and has more room for a beam across its view. */
export const poses: Record<string, Pose | undefined> = {
  fireball: slanted(-1.1),
  muzzleFlash: slanted(0.5),
  laser: slanted(2),
  rocketExhaust: slanted(2.6),
  shockWave: tilted(0.5),
  bulletImpact: tilted(0.3),
  shield: tilted(0.3),
  heal: tilted(0.15),
  waterSplash: tilted(0.25),
  footstepDust: tilted(0.35),
  groundFog: tilted(0.3),
  galaxy: tilted(0.8),
}

/** The explosion plays once, so the stories repeat it. */
export const repeat = { duration: 3, loop: true }
