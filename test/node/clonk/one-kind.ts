import {
  createClonkWorld,
  parseParticleDefinition,
  type ClonkWorldOptions,
} from '../../../src/clonk/index.js'

/** A definition from blank-separated keys; what they leave out is a Std particle "P" with frames of 8 by 8. */
export function definitionOf(keys: string) {
  const usual = 'Name=P InitFn=StdInit ExecFn=StdExec DrawFn=Std Face=0,0,8,8 MaxCount=100000'
  return parseParticleDefinition(`[Particle] ${keys} ${usual}`.replaceAll(' ', '\n')).definition
}

/** A seeded world with that one definition, and ways to watch its oldest particle. */
export function oneKind(
  keys: string,
  { frames = 1, ...options }: ClonkWorldOptions & { frames?: number } = {},
) {
  const world = createClonkWorld({ seed: 7, ...options })
  world.define(definitionOf(keys), { width: 8 * frames, height: 8 })
  return {
    world,
    after(ticks: number) {
      for (let i = 0; i < ticks; i++) world.tick()
      return world.snapshot()[0]
    },
    /** Its state at each age from 0, so the length is the tick that killed it. */
    life() {
      const states = []
      for (; world.alive > 0 && states.length < 1000; world.tick()) states.push(world.snapshot()[0])
      return states
    },
  }
}
