import { keyOf } from '../../math/random.js'
import type { Kind } from '../functions/types.js'
import type { ClonkOwner } from './owners.js'
import type { Particle } from './particle.js'
import { Population } from './population.js'
import { BACK, SKIP_TICK } from './slot.js'
import { Surroundings } from './surroundings.js'

/** Holds a world's populations and decides what runs when. */
export class Engine {
  readonly surroundings = new Surroundings()
  readonly populations = new Map<string, Population>()
  /** Called after anything that may change the picture. */
  onChange: (() => void) | undefined
  private attempts = 0
  private busy = false
  private scripting = false
  private deferred: (() => void)[] = []

  /** Runs a change now or, if a particle's function asked for it, once the pools are no longer being walked. */
  change(action: () => void): void {
    if (this.busy) return void this.deferred.push(action)
    this.busy = true
    try {
      action()
      // Changes that these defer in turn wait for the next call, so particles that create particles cannot hang a tick.
      if (this.deferred.length > 0) for (const deferred of this.deferred.splice(0)) deferred()
    } finally {
      this.busy = false
      this.onChange?.()
    }
  }

  define(kind: Kind): Population {
    const { name } = kind.definition
    const population = new Population(kind, this.surroundings)
    this.change(() => {
      this.populations.get(name)?.empty()
      this.populations.set(name, population)
    })
    return population
  }

  /** Takes a definition away, unless it has been replaced already. */
  undefine(population: Population): void {
    const { name } = population.kind.definition
    this.change(() => this.populations.get(name) === population && this.populations.delete(name))
  }

  /** Makes `amount` attempts. `launch` sets the position, velocity, `a` and `b` of each that finds room. */
  create(
    name: string,
    amount: number,
    owner: ClonkOwner | undefined,
    back: boolean,
    launch: (particle: Particle) => void,
  ): boolean {
    const population = this.populations.get(name)
    if (!population) return false
    // In the game an object's particles run before its script, and the unowned ones after every script.
    const flags = owner ? (back ? BACK : 0) | (this.scripting && !this.busy ? SKIP_TICK : 0) : 0
    this.change(() => {
      const { newborn: particle, ring, limit } = population
      // Filling the last places takes 2·limit·ln(limit) attempts; more are spent only if InitFn refuses them all.
      const maxAttempts = Math.min(amount, 64 * limit)
      for (let attempt = 0; attempt < maxAttempts && ring.held < limit; attempt++) {
        const id = this.attempts++
        particle.key = keyOf(this.surroundings.stream, id)
        if (!population.rollForRoom()) continue
        launch(particle)
        population.add(id, owner, flags)
      }
    })
    return true
  }

  /** Acts on the population of a name, or on all without one. `false` for an unknown name. */
  each(name: string | null | undefined, action: (population: Population) => void): boolean {
    if (name && !this.populations.has(name)) return false
    this.change(() => (name ? action(this.populations.get(name)!) : this.populations.forEach(action)))
    return true
  }

  tick(script?: () => void): void {
    if (this.busy || this.scripting) throw new Error('tick() cannot be called from inside a tick')
    this.surroundings.advance()
    this.scripting = true
    try {
      script?.()
    } finally {
      this.scripting = false
      this.change(this.runParticles)
    }
  }

  private readonly runParticles = (): void => {
    let failures: unknown[] | undefined
    for (const population of this.populations.values()) {
      // One definition's broken function must not stop the others.
      try {
        population.tick()
      } catch (error) {
        ;(failures ??= []).push(error)
      }
    }
    if (failures) throw failures[0]
  }
}
