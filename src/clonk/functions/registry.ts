import { notOneOf, ParticleConfigError, show } from '../../values/error.js'
import type { ClonkParticle, Particle } from '../world/particle.js'
import type { ClonkSurroundings, Surroundings } from '../world/surroundings.js'
import { bounce, bounceY, die, stop } from './collisions.js'
import { smokeDraw, smokeExec, smokeInit } from './smoke.js'
import type { ClonkSprite } from './sprite.js'
import { stdDraw, stdExec, stdInit } from './std.js'

/** An InitFn, ExecFn or CollisionFn. Returning `false` ends the particle. */
export type ParticleFunction = (particle: ClonkParticle, world: ClonkSurroundings) => boolean | void

/** A DrawFn. It gets the sprite as `Std` would draw it, to change. Returning `false` draws nothing. */
export type DrawFunction = (particle: Readonly<ClonkParticle>, sprite: ClonkSprite) => boolean | void

export type Step = (particle: Particle, world: Surroundings) => boolean | void
export type Draw = (particle: Particle, sprite: ClonkSprite) => boolean | void

/** Definitions keep the entry and not its function, so registering a name again reaches living particles. */
export interface Named<Run> {
  readonly name: string
  readonly builtIn?: true
  run: Run
}

const steps: Named<Step>[] = [
  { name: 'StdInit', run: stdInit, builtIn: true },
  { name: 'StdExec', run: stdExec, builtIn: true },
  { name: 'SmokeInit', run: smokeInit, builtIn: true },
  { name: 'SmokeExec', run: smokeExec, builtIn: true },
  { name: 'Bounce', run: bounce, builtIn: true },
  { name: 'BounceY', run: bounceY, builtIn: true },
  { name: 'Stop', run: stop, builtIn: true },
  { name: 'Die', run: die, builtIn: true },
]

const draws: Named<Draw>[] = [
  { name: 'Std', run: stdDraw, builtIn: true },
  { name: 'Smoke', run: smokeDraw, builtIn: true },
]

function lookUp<Run>(table: Named<Run>[], name: string): Named<Run> | undefined {
  // Custom functions come here for each particle, nearly always with the exact spelling.
  for (const entry of table) if (entry.name === name) return entry
  return table.find((entry) => entry.name.toLowerCase() === name.toLowerCase())
}

function refuse<Run>(table: Named<Run>[], name: string, where: string): never {
  const names = table.map((entry) => entry.name)
  const problem = name
    ? `${show(name)} ${notOneOf(name, 'a known function', names)}`
    : `a function is required; use one of ${names.join(', ')}`
  throw new ParticleConfigError(where, problem)
}

export function findFunction(name: string, where: string): Named<Step> {
  return lookUp(steps, name) ?? refuse(steps, name, where)
}

export function findDrawFunction(name: string, where: string): Named<Draw> {
  return lookUp(draws, name) ?? refuse(draws, name, where)
}

function register<Run>(table: Named<Run>[], name: string, given: unknown, run: Run): void {
  if (typeof name !== 'string' || !/^\w+$/.test(name))
    throw new ParticleConfigError('name', `${show(name)} is not a name of letters, digits and underscores`)
  if (typeof given !== 'function') throw new ParticleConfigError(name, `${show(given)} is not a function`)
  const entry = lookUp(table, name)
  if (entry?.builtIn) throw new ParticleConfigError('name', `${show(name)} is built in; choose another`)
  if (entry) entry.run = run
  else table.push({ name, run })
}

/** Adds a function that InitFn, ExecFn and CollisionFn may name. Call it before the definition is read. */
export function registerParticleFunction(name: string, run: ParticleFunction): void {
  register<Step>(steps, name, run, run)
}

/** Adds a function that DrawFn may name. Call it before the definition is read. */
export function registerDrawFunction(name: string, draw: DrawFunction): void {
  register<Draw>(draws, name, draw, (particle, sprite) => {
    stdDraw(particle, sprite)
    return draw(particle, sprite)
  })
}
