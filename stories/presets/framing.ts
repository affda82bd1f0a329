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
}

/** The explosion plays once, so the stories repeat it. */
export const repeat = { duration: 3, loop: true }
