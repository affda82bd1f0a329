'use client'

import { addAfterEffect } from '@react-three/fiber'
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react'
import { effectOf } from '../../editor/target-options.js'
import { playheadOf, scheduleOf, type Schedule } from '../../editor/tracks.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'
import { Button } from '../controls/button.js'
import { usePoll } from '../../editor/use-poll.js'
import { DragTools } from './drag-tools.js'
import { LayerTools } from './layer-tools.js'
import { Ruler } from './ruler.js'
import { TargetRow } from './target-row.js'
import { TrackBar } from './track-bar.js'
import { Transport } from './transport.js'

/** The living particles under a name. Emitters that feed a field each see all of that field's. */
function aliveOf(named: Tunable[]): number | undefined {
  const counted = named[0].inherited?.() ? named.slice(0, 1) : named
  return named[0].stats && counted.reduce((sum, target) => sum + (target.stats?.().alive ?? 0), 0)
}

/** Every name with its count and, for the one that is being edited, a track for each layer. */
export function Timeline({ chosen }: { chosen?: Tunable }): ReactNode {
  const editor = useEditor()
  const { snapshot } = editor
  const [folded, setFolded] = useState(false)
  const [renamed, setRenamed] = useState<string>()
  /** The scale is frozen during a drag, or the track would slide from under the pointer. */
  const [frozenLength, freeze] = useState<number>()
  const rows = useRef<HTMLDivElement>(null)

  const groups = new Map<string, Tunable[]>()
  for (const target of snapshot.targets) groups.set(target.name, [...(groups.get(target.name) ?? []), target])
  const counts = usePoll(() => [...groups.values()].map(aliveOf))
  const whole = chosen && (effectOf(snapshot, chosen) ?? chosen)
  const fitted = whole?.stats && scheduleOf(snapshot, whole)
  const schedule: Schedule | undefined = fitted && { ...fitted, length: frozenLength ?? fitted.length }

  useEffect(() => {
    if (!whole || !schedule) return
    let request = 0
    const draw = (): void => {
      request = 0
      rows.current?.style.setProperty('--now', String(playheadOf(schedule, whole.stats!().time)))
    }
    draw()
    const unsubscribe = addAfterEffect(() => {
      if (!schedule.period) editor.preview.repeat(whole)
      // An app that advances its canvas by hand may run many frames for each that is shown.
      request ||= requestAnimationFrame(draw)
    })
    return () => (unsubscribe(), cancelAnimationFrame(request))
  })

  if (!chosen || !whole)
    return (
      <p className="rpk-aside rpk-empty">
        Give an emitter, a field or an effect a name, and it appears here.
      </p>
    )
  return (
    <>
      <div className="rpk-line rpk-wraps rpk-tools">
        {schedule && <Transport whole={whole} schedule={schedule} />}
        {whole.effect && (
          <LayerTools
            effect={whole}
            chosen={chosen}
            onRename={() => (setFolded(false), setRenamed(chosen.name))}
          />
        )}
        <DragTools target={chosen} />
        <Button
          label={folded ? 'Show the timeline' : 'Hide the timeline'}
          icon={folded ? 'unfold' : 'fold'}
          onClick={() => setFolded(!folded)}
        />
      </div>
      <div
        ref={rows}
        hidden={folded}
        className="rpk-rows"
        role="group"
        aria-label="Targets"
        style={{ '--length': schedule?.length } as CSSProperties}
      >
        {schedule && <Ruler whole={whole} schedule={schedule} />}
        {[...groups.values()].map(([target, ...others], i) => {
          const track = schedule?.tracks.find((one) => one.target.name === target.name)
          return (
            <TargetRow
              key={target.name}
              target={target}
              copies={others.length + 1}
              alive={counts[i]}
              chosen={target.name === chosen.name}
              renaming={target.name === renamed}
              onRenaming={(renaming) => setRenamed(renaming ? target.name : undefined)}
            >
              {schedule && (track || target.name === whole.name) && (
                <div className="rpk-lane" onPointerDown={() => editor.choose(target.name)}>
                  {track && (
                    <TrackBar
                      track={track}
                      length={schedule.length}
                      onDragging={(dragging) => freeze(dragging ? schedule.length : undefined)}
                    />
                  )}
                  <i className="rpk-playhead" />
                </div>
              )}
            </TargetRow>
          )
        })}
      </div>
    </>
  )
}
