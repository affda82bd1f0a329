'use client'

import { useReducer, type CSSProperties, type ReactNode } from 'react'
import { playheadOf, type Schedule } from '../../editor/tracks.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'
import { usePoll } from '../../editor/use-poll.js'

const MAX_TICKS = 8

/** Multiples of 1, 2 or 5 times a power of ten, short of the very end, where a label would not fit. */
function ticksOf(length: number): number[] {
  const power = 10 ** Math.floor(Math.log10(length / MAX_TICKS))
  const step = power * [1, 2, 5, 10].find((factor) => length / (power * factor) <= MAX_TICKS)!
  return Array.from({ length: Math.ceil((0.95 * length) / step) }, (_, i) =>
    Number((i * step).toPrecision(6)),
  )
}

/** The seconds above the tracks. Dragging on it scrubs. */
export function Ruler({ whole, schedule }: { whole: Tunable; schedule: Schedule }): ReactNode {
  const { preview } = useEditor()
  const [, refresh] = useReducer((renders: number) => renders + 1, 0)
  const { time, stepTime } = usePoll(() => whole.stats!())
  return (
    <div className="rpk-timeline-row rpk-ruler">
      <span
        className="rpk-aside"
        title="What the last frame's steps and uploads took on the CPU, for the whole canvas"
      >
        step {stepTime.toFixed(2)} ms
      </span>
      <div className="rpk-lane">
        {ticksOf(schedule.length).map((tick) => (
          <small key={tick} style={{ '--at': tick } as CSSProperties}>
            {tick}
          </small>
        ))}
        <i className="rpk-playhead" />
        <input
          type="range"
          aria-label="Time"
          title="Drag to look at one instant"
          max={schedule.length}
          step={schedule.length < 1 ? 0.001 : 0.01}
          value={playheadOf(schedule, time)}
          onChange={({ target }) => (preview.scrub(whole, target.valueAsNumber), refresh())}
        />
      </div>
    </div>
  )
}
