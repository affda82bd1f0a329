// Compiled in the installed app, beside a copy of the version-1 effect file.
import { Effect, Emitter, type EmitterRef } from 'r3f-particle-kit'
import { createSimulation } from 'r3f-particle-kit/core'
import file from './version-1.json'

export const imported = [<Effect effect={file} />, createSimulation(file)]
export const ranged = <Emitter bursts={[{ count: [1, 2] }]} delay={[0, 1]} />

// @ts-expect-error A layer's rate is no word.
export const wrongFile = <Effect effect={{ version: 1, layers: [{ name: 'a', rate: 'fast' }] }} />
// @ts-expect-error Nor is a burst's count.
export const wrongBurst = <Emitter bursts={[{ count: 'many' }]} />
// @ts-expect-error An emitter may not have found its field yet.
export const drawn = (emitter: EmitterRef) => emitter.field.count
