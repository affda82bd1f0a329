import type { Range } from '../../values/numbers.js'
import { mean } from '../layer/signal.js'
import { rangeOf } from '../layer/write-values.js'
import type { Fields, UnityObject } from './fields.js'
import type { System } from './system.js'

const EVENTS = ['birth', 'collision', 'death'] as const
const INHERITED = ['colour', 'size', 'rotation', 'lifetime', 'duration']

export interface SubEmitter {
  /** Undefined for the types that only a script or a trigger sets off. */
  on?: (typeof EVENTS)[number]
  child?: UnityObject
  /** One bit for each of `INHERITED`. */
  properties: number
  probability: number
}

export function readSubEmitters(fields: Fields): SubEmitter[] {
  const module = fields.module('SubModule')
  if (!module) return []
  const old = EVENTS.flatMap((on) =>
    ['', '1'].map((suffix) => ({
      on,
      emitter: module.get(`subEmitter${on[0].toUpperCase()}${on.slice(1)}${suffix}`),
      each: module.get(),
    })),
  )
  const listed = module
    .get('subEmitters')
    .list()
    .map((each) => ({ on: EVENTS[each.number('type')], emitter: each.get('emitter'), each }))
  return [...old, ...listed]
    .filter(({ emitter }) => emitter.fileId)
    .map(({ on, emitter, each }) => ({
      on,
      child: emitter.target,
      properties: each.number('properties'),
      probability: Math.max(0, Math.min(1, each.number('emitProbability', 1))),
    }))
}

const scaled = (range: Range, by: number): Range =>
  rangeOf(
    [range, range]
      .flat()
      .slice(0, 2)
      .map((end) => end * by),
  )

/** `systems` are the active ones, whose layers are otherwise complete. */
export function convertSubEmitters(system: System, systems: ReadonlyMap<UnityObject, System>): void {
  const { draft } = system
  for (const { on, child, properties, probability } of readSubEmitters(system.fields)) {
    const target = child && systems.get(child)?.draft.config
    if (!child) draft.dropped('SubModule', 'One of its systems is not part of this effect.')
    if (!target) continue
    if (!on) {
      draft.dropped('SubModule', `Only a script or a trigger sets off "${target.name}".`)
      continue
    }
    const inherited = INHERITED.filter((_, bit) => properties & (1 << bit))
    draft.add('subEmitters', {
      on,
      field: target.name,
      play: true,
      probability,
      inheritColor: inherited.includes('colour'),
      size: inherited.includes('size') ? scaled(target.size!, mean(system.size)) : undefined,
      lifetime: inherited.includes('lifetime')
        ? scaled(target.lifetime as Range, mean(system.lifetime))
        : undefined,
    })
    for (const property of inherited.filter((each) => each !== 'colour'))
      draft.approximated(
        'SubModule.properties',
        `"${target.name}" ${/size|lifetime/.test(property) ? 'inherits the mean' : 'keeps its own'} ${property}.`,
      )
  }
}
