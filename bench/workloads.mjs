/** The step of every timed frame, in seconds. */
export const STEP = 1 / 60

/** What all the workloads share. The rate is half the number alive, since a life lasts 2 s on average. */
export const spray = {
  lifetime: [1.5, 2.5],
  speed: [4, 8],
  size: [0.05, 0.1],
  angle: 0.4,
  radius: 0.1,
  gravity: 9.8,
}

export const workloads = {
  fountain: { live: 100_000, emitters: 1 },
  storm: { live: 100_000, emitters: 1, turbulence: 2, restitution: 0.5 },
  torches: { live: 20_000, emitters: 200 },
  hero: { live: 100_000, emitters: 1, hero: true },
}

/** `hero`: points that spring back to their homes from a repeller that circles among them. */
export const hero = {
  stiffness: 14,
  damping: 4,
  strength: -6,
  softening: 0.4,
  size: 0.02,
  /** A grid 8 units by 4, as x, y, z of each point. */
  homes: (count) =>
    new Float32Array(3 * count).map((_, at) => {
      const i = Math.floor(at / 3)
      return [((i % 500) / 500 - 0.5) * 8, (i / count) * 4, 0][at % 3]
    }),
  moveRepeller: (position, time) => position.set(3 * Math.cos(time), 2 + Math.sin(time), 0.1),
}

/** Standalone emitters, each with a field and a draw call of its own. */
export const fires = { preset: 'fire', emitters: 200 }

/** Where each emitter stands: at the origin, or on a grid round it. */
export function places(emitters) {
  if (emitters === 1) return [[0, 0, 0]]
  return Array.from({ length: emitters }, (_, i) => [(i % 20) / 2 - 5, 0, Math.floor(i / 20) / 2 - 2.5])
}
