'use client'

import type { ReactNode } from 'react'
import type { Tunable } from '../../store/tunable.js'
import { layerName } from '../model/files.js'
import { effectOf, type StoreSnapshot } from '../model/target-options.js'
import { usePoll } from '../use-poll.js'

/** The living particles under a name. Emitters that feed a field each see all of that field's. */
function aliveOf(named: Tunable[]): number | undefined {
  const counted = named[0].inherited?.() ? named.slice(0, 1) : named
  return named[0].stats && counted.reduce((sum, target) => sum + (target.stats?.().alive ?? 0), 0)
}

interface TargetsProps {
  snapshot: StoreSnapshot
  chosen?: Tunable
  onChoose(name: string): void
}

/** Every name, with its count. */
export function Targets({ snapshot, chosen, onChoose }: TargetsProps): ReactNode {
  const groups = new Map<string, Tunable[]>()
  for (const target of snapshot.targets) groups.set(target.name, [...(groups.get(target.name) ?? []), target])
  const counts = usePoll(() => [...groups.values()].map(aliveOf))
  if (groups.size === 0)
    return <p className="rpk-aside">Give an emitter, a field or an effect a name, and it appears here.</p>
  return (
    <div className="rpk-targets" role="group" aria-label="Targets">
      {[...groups.values()].map(([target, ...others], i) => {
        const effect = target.kind === 'layer' ? effectOf(snapshot, target) : undefined
        return (
          <button
            key={target.name}
            type="button"
            className={effect ? 'rpk-target rpk-layer' : 'rpk-target'}
            aria-label={target.name}
            aria-pressed={target.name === chosen?.name}
            onClick={() => onChoose(target.name)}
          >
            <span>{effect ? layerName(effect, target) : target.name}</span>
            <small>
              {target.kind}
              {others.length > 0 && ` × ${others.length + 1}`}
              {(snapshot.overrides[target.name] || snapshot.effects[target.name]) && ' · tuned'}
            </small>
            <data value={counts[i]}>{counts[i]?.toLocaleString('en')}</data>
          </button>
        )
      })}
    </div>
  )
}
