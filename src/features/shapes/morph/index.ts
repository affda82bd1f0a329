import type * as v from 'valibot'
import type { ResolvedConfig } from '../../../config/schema.js'
import type { Feature } from '../../define.js'
import { MorphModule } from './module.js'
import { COLOR_OFFSET, morphEntries, OFFSET, TURN, type Morph } from './schema.js'

const attributes = [...OFFSET, ...COLOR_OFFSET]

const displace = /* glsl */ `{
  vec2 come = clamp(kitMorph.xz - kitMorph.yw * kitRandom(${TURN}u), 0., 1.);
  particle.position += (come.x - come.y) * vec3(kitValues.morphX, kitValues.morphY, kitValues.morphZ);
  vec3 recolor = vec3(kitValues.morphR, kitValues.morphG, kitValues.morphB);
  particle.color.rgb = max(particle.color.rgb + come.x * recolor, 0.);
}`

const parts: Feature<ResolvedConfig & { morph: Morph | null }> = {
  name: 'morph',
  nestedOptions: ({ shape }) =>
    morphEntries(
      (shape as v.OptionalSchema<v.GenericSchema, undefined> | undefined)?.wrapped as v.GenericSchema,
    ),
  check: ({ morph }, _at, _checkGiven, checkShape) => void (morph && checkShape(morph.to, 'morph.to')),
  warnings: ({ morph, count, rate, bursts }) => [
    !!morph &&
      count === 0 &&
      (rate[1] > 0 || bursts.length > 0) &&
      'morph moves only the particles of a count',
  ],
  cpuOnly: ({ morph }) => morph && 'morph gives each particle a second home',
  stage: 'home',
  module: ({ morph }, context, previous: MorphModule | undefined) =>
    morph ? (previous ?? new MorphModule(context)).configure(morph) : undefined,
  look({ morph }) {
    if (!morph) return undefined
    const kitMorph = [0.5, 0.5, 0.5, 0.5]
    return {
      attributes,
      uniforms: { kitMorph },
      glsl: { displace },
      update(backend) {
        const { timings } = backend.module('morph') as MorphModule
        for (let i = 0; i < 4; i++) kitMorph[i] = timings[i]
      },
    }
  },
}

/** A standing population between two shapes. */
export const morph: Feature = parts
