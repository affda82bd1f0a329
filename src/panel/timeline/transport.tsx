'use client'

import { useReducer, type ReactNode } from 'react'
import { useStore } from 'zustand'
import type { Schedule } from '../../editor/tracks.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'
import { Button } from '../controls/button.js'
import { usePoll } from '../../editor/use-poll.js'

/** Play, pause and restart, for every target of a name. */
export function Transport({ whole, schedule }: { whole: Tunable; schedule: Schedule }): ReactNode {
  const { preview } = useEditor()
  const { loops } = useStore(preview.state)
  const [, refresh] = useReducer((renders: number) => renders + 1, 0)
  const { time, paused } = usePoll(() => whole.stats!())
  const act = (action: 'play' | 'pause' | 'restart') => () => (preview[action](whole.name), refresh())
  return (
    <div className="rpk-line rpk-transport">
      <Button label="Restart" icon="restart" onClick={act('restart')} />
      <Button label="Play" icon="play" pressed={!paused} onClick={act('play')} />
      <Button label="Pause" icon="pause" pressed={paused} onClick={act('pause')} />
      {!schedule.period && (
        <Button
          label="Loop while editing"
          icon="loop"
          pressed={loops}
          onClick={() => preview.state.setState({ loops: !loops })}
        />
      )}
      <output aria-label="Clock" aria-live="off">
        {time.toFixed(2)}
        <span className="rpk-aside"> / {schedule.period ? '∞' : schedule.length.toFixed(2)} s</span>
      </output>
    </div>
  )
}
