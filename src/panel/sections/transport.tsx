'use client'

import { useReducer, type ReactNode } from 'react'
import type { FullConfig } from '../../features/config.js'
import type { ParticleHandle } from '../../playback/handle.js'
import type { Tunable } from '../../store/tunable.js'
import { Button } from '../controls/button.js'
import { Slider } from '../controls/fields.js'
import {
  configOf,
  effectOf,
  layersOf,
  resolved,
  optionsOf,
  type StoreSnapshot,
} from '../model/target-options.js'
import { usePoll } from '../use-poll.js'

/** How much of an effect with no end the scrubber spans, in seconds. */
const ENDLESS_SPAN = 10

/** When a config's last particle dies, or Infinity. */
function endOf({ delay, duration, loop, rate, count, bursts, lifetime }: FullConfig): number {
  const lastBurst = Math.max(0, ...bursts.map((one) => one.time + (one.cycles - 1) * one.interval || 0))
  const lastBirth = rate[1] > 0 || count > 0 ? duration : Math.min(duration, lastBurst)
  return loop ? Infinity : delay[1] + lastBirth + lifetime[1]
}

function spanOf(snapshot: StoreSnapshot, whole: Tunable): number {
  const parts = whole.kind === 'effect' ? layersOf(snapshot, whole) : [whole]
  const configs = parts.map((part) => resolved(configOf(optionsOf(snapshot, part))) as FullConfig)
  const chained = whole.kind === 'field' || configs.some(({ subEmitters }) => subEmitters.length > 0)
  const end = Math.max(1, ...configs.map(endOf))
  return end === Infinity ? ENDLESS_SPAN : chained ? Math.max(end, ENDLESS_SPAN) : Math.ceil(end)
}

/** Play, pause, restart and scrub, for every target of a name. For a layer, they act on its whole effect. */
export function Transport({ snapshot, target }: { snapshot: StoreSnapshot; target: Tunable }): ReactNode {
  const [, refresh] = useReducer((renders: number) => renders + 1, 0)
  const whole = effectOf(snapshot, target) ?? target
  const stats = usePoll(() => whole.stats?.())
  if (!stats) return null
  const act = (action: (handle: ParticleHandle) => void): void => {
    for (const { name, handle } of snapshot.targets) if (name === whole.name && handle) action(handle)
    refresh()
  }
  const span = spanOf(snapshot, whole)
  const scrub = (time: number): void => act((handle) => (handle.pause(), handle.seek(time)))
  return (
    <>
      <div className="rpk-line">
        <Button label="Play" icon="play" onClick={() => act((handle) => handle.play())} />
        <Button label="Pause" icon="pause" onClick={() => act((handle) => handle.pause())} />
        <Button label="Restart" icon="restart" onClick={() => act((handle) => handle.restart())} />
        <Slider label="Time" min={0} max={span} value={Math.min(stats.time, span)} onChange={scrub} />
      </div>
      <div className="rpk-line rpk-aside rpk-stats">
        <span>
          {stats.time.toFixed(2)} s{stats.paused && ', paused'}
        </span>
        <span>step {stats.stepTime.toFixed(2)} ms</span>
      </div>
    </>
  )
}
