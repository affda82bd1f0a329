import { notOneOf, ParticleConfigError, show } from '../../values/error.js'
import { bounce, bounceY, die, stop } from './collisions.js'
import { smokeDraw, smokeExec, smokeInit } from './smoke.js'
import { stdDraw, stdExec, stdInit } from './std.js'
import type { DrawFn, DrawFunction, RegistryEntry, ParticleFunction, UpdateFn } from './types.js'

const updateFunctions: RegistryEntry<UpdateFn>[] = [
  { name: 'StdInit', run: stdInit, builtIn: true },
  { name: 'StdExec', run: stdExec, builtIn: true },
  { name: 'SmokeInit', run: smokeInit, builtIn: true },
  { name: 'SmokeExec', run: smokeExec, builtIn: true },
  { name: 'Bounce', run: bounce, builtIn: true },
  { name: 'BounceY', run: bounceY, builtIn: true },
  { name: 'Stop', run: stop, builtIn: true },
  { name: 'Die', run: die, builtIn: true },
]

const drawFunctions: RegistryEntry<DrawFn>[] = [
  { name: 'Std', run: stdDraw, builtIn: true },
  { name: 'Smoke', run: smokeDraw, builtIn: true },
]

function lookUp<Fn>(table: RegistryEntry<Fn>[], name: string): RegistryEntry<Fn> | undefined {
  // `particle.run` calls this for each particle, so the exact spelling is tried first, with no allocation.
  for (const entry of table) if (entry.name === name) return entry
  return table.find((entry) => entry.name.toLowerCase() === name.toLowerCase())
}

function refuse<Fn>(table: RegistryEntry<Fn>[], name: string, where: string): never {
  const names = table.map((entry) => entry.name)
  const problem = name
    ? `${show(name)} ${notOneOf(name, 'a known function', names)}`
    : `a function is required; use one of ${names.join(', ')}`
  throw new ParticleConfigError(where, problem)
}

export function findFunction(name: string, where: string): RegistryEntry<UpdateFn> {
  return lookUp(updateFunctions, name) ?? refuse(updateFunctions, name, where)
}

export function findDrawFunction(name: string, where: string): RegistryEntry<DrawFn> {
  return lookUp(drawFunctions, name) ?? refuse(drawFunctions, name, where)
}

function register<Fn>(table: RegistryEntry<Fn>[], name: string, given: unknown, run: Fn): void {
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
  register<UpdateFn>(updateFunctions, name, run, run)
}

/** Adds a function that DrawFn may name. Call it before the definition is read. */
export function registerDrawFunction(name: string, draw: DrawFunction): void {
  register<DrawFn>(drawFunctions, name, draw, (particle, sprite) => {
    stdDraw(particle, sprite)
    return draw(particle, sprite)
  })
}
