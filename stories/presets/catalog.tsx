import { useFrame } from '@react-three/fiber'
import { Effect, type EffectProps, type EffectRef } from 'r3f-particle-kit'
import { useRef, type ReactNode } from 'react'
import { presetTable, presetValue } from '../../src/editor/preset-table.js'
import { codeOf } from '../support/code.js'
import { framing, poses, type Framing } from './framing.js'

export interface CatalogEntry {
  name: string
  /** What the `preset` prop takes: a name, or an imported object. */
  preset: EffectProps['preset']
  framing: Framing
  code: string
}

const order = [...new Set([...Object.keys(framing), ...presetTable.map(({ name }) => name)])]

/** Every preset that the editor lists, in the order of `framing`. One with no row there is seen from a usual distance. */
export const catalog: CatalogEntry[] = presetTable
  .toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
  .map((listed) => {
    const preset = presetValue(listed) as EffectProps['preset']
    const code = codeOf('layers' in listed.preset ? 'Effect' : 'Emitter', { preset })
    return { name: listed.name, preset, framing: framing[listed.name] ?? [1, 5], code }
  })

/** Plays a preset for ever: a one-shot starts again at the end of its row's period or, with none, when it is over. */
export function Repeating({ entry, ...props }: EffectProps & { entry: CatalogEntry }): ReactNode {
  const effect = useRef<EffectRef>(null)
  const played = useRef(0)
  const [, , period] = entry.framing
  useFrame((_, delta) => {
    if (!period || (played.current += delta) < period) return
    played.current %= period
    effect.current?.restart()
  })
  const again = period ? undefined : () => effect.current?.restart()
  return <Effect ref={effect} preset={entry.preset} onComplete={again} {...poses[entry.name]} {...props} />
}
