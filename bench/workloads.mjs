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
  battle: { live: 27_600, emitters: 1, battle: true },
  sorted: { live: 100_000, emitters: 1, cloud: true, props: { sort: 'depth' } },
}

/** `battle`: explosions of three additive layers, each one burst that fades. `lift` is the upward acceleration. */
export const battle = {
  perSecond: 120,
  layers: [
    { name: 'smoke', count: 40, lifetime: [1.5, 2.5], speed: [1, 2], lift: 1, size: [0.2, 0.4] },
    { name: 'sparks', count: 200, lifetime: [0.5, 1], speed: [4, 10], lift: -9.8, size: [0.05, 0.1] },
    { name: 'flash', count: 1, lifetime: [0.15, 0.15], speed: [0, 0], lift: 0, size: [1, 1] },
  ],
  /** Gives the function that starts a frame's explosions, each at a new place. */
  every(position, explode) {
    let number = 0
    return (dt) => {
      for (let left = Math.round(dt * battle.perSecond); left > 0; left--, number++)
        explode(position.set(5 * Math.sin(number), 2 + 2 * Math.sin(0.7 * number), Math.cos(1.3 * number)))
    }
  },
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
