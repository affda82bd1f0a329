import type { EffectConfig, EmitOverrides, ParticleConfig, ParticleSnapshot } from 'r3f-particle-kit'
import type { ForceSpan, Simulation } from 'r3f-particle-kit/core'
import { Mesh, PlaneGeometry, TorusGeometry } from 'three'

/** `play` runs `seconds` in frames of 1 / `hz`, and `check` takes a summary. The others are the simulation's methods. */
export type Action =
  | ['play', seconds: number, hz: number]
  | ['check']
  | ['emit', count: number, overrides: EmitOverrides]
  | ['seek', time: number]
  | ['stop' | 'restart' | 'clearParticles']

export interface Scenario {
  name: string
  /** A config, or a key of presets.json. */
  config: ParticleConfig | EffectConfig | string
  actions: Action[]
}

/** A particle's row is x, y, z, vx, vy, vz, age, lifetime. An endless lifetime is −1. */
export interface Summary {
  alive: number
  ids: number[]
  /** Up to five particles, evenly spaced through the snapshot. */
  sample: number[][]
  /** The mean and the root mean square of all the rows, so that every particle counts. */
  mean: number[]
  rms: number[]
}

const SAMPLE_SIZE = 5

const row = ({ position, velocity, age, lifetime }: ParticleSnapshot): number[] => [
  ...position,
  ...velocity,
  age,
  lifetime === Infinity ? -1 : lifetime,
]

function summarize(simulation: Simulation): Summary {
  const particles = simulation.snapshot()
  const size = Math.min(SAMPLE_SIZE, particles.length)
  const sample = Array.from(
    { length: size },
    (_, i) => particles[Math.round((i * (particles.length - 1)) / Math.max(1, size - 1))],
  )
  const rows = particles.map(row)
  const means = (power: number): number[] =>
    rows[0].map((_, column) => rows.reduce((sum, values) => sum + values[column] ** power, 0) / rows.length)
  return {
    alive: simulation.alive,
    ids: sample.map(({ id }) => id),
    sample: sample.map(row),
    mean: means(1),
    rms: means(2).map(Math.sqrt),
  }
}

function customForce({ count, time, x, vy, mass, age, ax, ay, az }: ForceSpan): void {
  for (let i = 0; i < count; i++) {
    ax[i] += Math.sin(3 * time) / mass[i]
    ay[i] += age[i] - x[i]
    az[i] += vy[i]
  }
}

/** Plays a scenario on the kit as a new import finds it, and gives a summary for each `check`. */
export async function runScenario(
  config: ParticleConfig | EffectConfig,
  actions: Action[],
): Promise<Summary[]> {
  const { createSimulation } = await import('r3f-particle-kit/core')
  const { meshCollider } = await import('r3f-particle-kit/mesh-collider')
  // What JSON cannot hold is named by these strings.
  const codeOnly = new Map<unknown, unknown>([
    ['$customForce', customForce],
    ['$torus', new TorusGeometry(1, 0.3, 6, 8)],
    ['$ramp', meshCollider(new Mesh(new PlaneGeometry(4, 4, 2, 2).rotateX(-1.3))).surface],
  ])
  const simulation = createSimulation(
    JSON.parse(JSON.stringify(config), (_, value) => codeOnly.get(value) ?? value),
  )
  const summaries: Summary[] = []
  for (const action of actions) {
    if (action[0] === 'check') summaries.push(summarize(simulation))
    else if (action[0] === 'emit') simulation.emit(action[1], action[2])
    else if (action[0] === 'seek') simulation.seek(action[1])
    else if (action[0] === 'play') {
      const [, seconds, hz] = action
      for (let frame = Math.round(seconds * hz); frame > 0; frame--) simulation.step(1 / hz)
    } else simulation[action[0]]()
  }
  return summaries
}
