import { ParticleConfigError, show } from '../../values/error.js'
import type { ClonkWorld, ScriptApi } from './clonk-world.js'
import { Engine } from './engine.js'
import { createKind } from './kind.js'
import { checkOwner } from './owners.js'
import type { Particle } from './particle.js'
import { snapshotOf } from './snapshot.js'
import type { ClonkWorldOptions } from './surroundings.js'

/** A script's argument. */
function integer(value: number | null | undefined, name: string): number {
  if (Number.isFinite(value ?? 0)) return Math.trunc(value ?? 0) + 0
  throw new ParticleConfigError(name, `${show(value)} is not a finite number`)
}

/** Adds to `least` a random share of each byte of `range`. The bytes carry into one another, as in the game. */
function scatterColor(particle: Particle, least: number, range: number): void {
  let color = least
  for (let shift = 0; shift < 32; shift += 8) color += particle.random((range >>> shift) & 255) << shift
  particle.b = color >>> 0
}

function createCastFunction(engine: Engine, back: boolean): ClonkWorld['castParticles'] {
  return (name, amount, level, x, y, a0, a1, b0, b1, owner) => {
    const spread = integer(level, 'level')
    const [left, top] = [integer(x, 'x'), integer(y, 'y')]
    const sizes = [integer(a0, 'a0') * 10, integer(a1, 'a1') * 10].sort((a, b) => a - b)
    const colors = [integer(b0, 'b0') >>> 0, integer(b1, 'b1') >>> 0].sort((a, b) => a - b)
    return engine.create(name, integer(amount, 'amount'), checkOwner(owner), back, (particle) => {
      particle.x = left
      particle.y = top
      particle.vx = (particle.random(spread + 1) - Math.trunc(spread / 2)) / 10
      particle.vy = (particle.random(spread + 1) - Math.trunc(spread / 2)) / 10
      particle.a = (sizes[0] + particle.random(sizes[1] - sizes[0] + 1)) / 100
      scatterColor(particle, colors[0], colors[1] - colors[0])
    })
  }
}

/** The script functions of an engine. None uses `this`, so they can be taken off the object. */
export function createScriptApi(engine: Engine): ScriptApi {
  const { surroundings, populations } = engine
  const world: ScriptApi = {
    createParticle(name, x, y, xdir, ydir, a, b, owner, back) {
      const launch = {
        x: integer(x, 'x'),
        y: integer(y, 'y'),
        vx: integer(xdir, 'xdir') / 10,
        vy: integer(ydir, 'ydir') / 10,
        a: integer(a, 'a') / 10,
        b: integer(b, 'b') >>> 0,
      }
      return engine.create(name, 1, checkOwner(owner), !!back, (particle) => Object.assign(particle, launch))
    },
    castParticles: createCastFunction(engine, false),
    castBackParticles: createCastFunction(engine, true),
    pushParticles(name, ax, ay) {
      const [right, down] = [integer(ax, 'ax') / 10, integer(ay, 'ay') / 10]
      return engine.each(name, (population) => population.push(right, down))
    },
    clearParticles: (name, owner) => engine.each(name, (population) => population.clear(owner || undefined)),
    smoke(x, y, level, color) {
      const a = integer(level, 'level')
      return world.createParticle('Smoke', x, integer(y, 'y') - Math.trunc(a / 2), 0, 0, a * 10, color)
    },
    tick: (script) => engine.tick(typeof script === 'function' ? script : undefined),
    snapshot: () =>
      [...populations.values()]
        .flatMap((population) => snapshotOf(population, surroundings))
        .sort((a, b) => a.id - b.id),
    configure(options) {
      surroundings.configure(options)
      engine.onChange?.()
    },
    windAt: (x, y) => surroundings.windAt(x, y),
    get alive() {
      let alive = 0
      for (const { ring } of populations.values()) alive += ring.held
      return alive
    },
    get ticks() {
      return surroundings.ticks
    },
  }
  return world
}

function worldOf(engine: Engine): ClonkWorld {
  const define: ClonkWorld['define'] = (definition, image) =>
    void engine.define(createKind(definition, image))
  return Object.assign(createScriptApi(engine), { define })
}

/**
 * The game's particle system without a DOM: by default unbounded, empty and windless.
 * @throws ParticleConfigError for an unknown option or an impossible value.
 */
export function createClonkWorld(options: ClonkWorldOptions = {}): ClonkWorld {
  const world = worldOf(new Engine())
  world.configure(options)
  return world
}
