'use client'

import { useRef, type ComponentProps, type CSSProperties, type ReactNode } from 'react'
import { optionsOf, valuesOf } from '../../editor/target-options.js'
import type { Track } from '../../editor/tracks.js'
import type { Patch } from '../../store/tunable.js'
import { useEditor } from '../context.js'

interface TrackBarProps {
  track: Track
  /** The seconds that the lane spans. */
  length: number
  onDragging(dragging: boolean): void
}

/** The value of an option after its handle has moved by some of the track's own seconds, from the values before. */
type Move = (values: Patch, seconds: number) => unknown

const later = (time: number, seconds: number): number => Math.max(0, Math.round((time + seconds) * 100) / 100)

const moveDelay: Move = ({ delay }, seconds) => {
  const [from, to = from] = [delay as number | number[]].flat()
  const shift = Math.max(-from, seconds)
  return from === to ? later(from, shift) : [later(from, shift), later(to, shift)]
}

const moveBurst =
  (index: number): Move =>
  (values, seconds) => {
    const bursts = values.bursts as { time?: number }[]
    const time = Math.min(
      later(bursts[index].time ?? 0, seconds),
      (values.duration as number | null) ?? Infinity,
    )
    return bursts.with(index, { ...bursts[index], time })
  }

const NUDGES: Record<string, number> = { ArrowLeft: -0.05, ArrowRight: 0.05 }

const seconds = (time: number): string => `${Number(time.toFixed(2))} s`

/** One layer's delay, duration and bursts, each to drag, over a fainter bar for as long as it has particles alive. */
export function TrackBar({ track, length, onDragging }: TrackBarProps): ReactNode {
  const editor = useEditor()
  const drag = useRef<{ x: number; perPixel: number; values: Patch }>(undefined)
  const { target, start, stop, alive, fed, bursts, flows, loops, scale, origin } = track
  const within = (time: number): number => Math.min(length, Math.max(0, time))
  const placed = (from: number, to = from): CSSProperties =>
    ({ '--at': within(from), '--to': within(to) }) as CSSProperties
  const valuesNow = (): Patch => valuesOf(optionsOf(editor.snapshot, target))
  const end = (): void => ((drag.current = undefined), onDragging(false))

  const handle = (label: string, time: number, option: string, move: Move): ComponentProps<'div'> => ({
    role: 'slider',
    tabIndex: 0,
    'aria-label': `${target.name} ${label}`,
    'aria-valuenow': Number(time.toFixed(3)),
    'aria-valuemax': length,
    title: `${label}: ${seconds(time)}. Drag to change it`,
    onPointerDown(event) {
      if (event.button !== 0) return
      const perPixel = length / event.currentTarget.parentElement!.clientWidth / scale
      drag.current = { x: event.clientX, perPixel, values: valuesNow() }
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId)
      onDragging(true)
    },
    onPointerMove({ clientX }) {
      const from = drag.current
      if (from) editor.set(target.name, option, move(from.values, (clientX - from.x) * from.perPixel))
    },
    onPointerUp: end,
    onPointerCancel: end,
    onKeyDown(event) {
      if (!(event.key in NUDGES)) return
      event.preventDefault()
      editor.set(target.name, option, move(valuesNow(), NUDGES[event.key]))
    },
  })

  const delay = handle('delay', (start - origin) / scale, 'delay', moveDelay)
  const own = flows || bursts.length > 0
  const repeats = loops && stop > start ? Math.min(32, Math.ceil((length - stop) / (stop - start))) : 0
  return (
    <>
      {own && start > 0 && <div className="rpk-wait" style={placed(0, start)} />}
      {alive && (
        <div
          className="rpk-alive"
          style={placed(...alive)}
          {...(own && !flows && stop === Infinity && delay)}
        />
      )}
      {fed && <div className="rpk-fed" title="Sub-emitters give it births" style={placed(...fed)} />}
      {own && (flows || stop < Infinity) && (
        <div className={flows ? 'rpk-bar' : 'rpk-bar rpk-hollow'} style={placed(start, stop)} {...delay} />
      )}
      {Array.from({ length: Math.max(0, repeats) }, (_, i) => (
        <div
          key={i}
          className="rpk-repeat"
          style={placed(stop + i * (stop - start), stop + (i + 1) * (stop - start))}
        />
      ))}
      {own && (flows || stop < Infinity) && (
        <div
          className="rpk-edge"
          style={placed(stop)}
          {...handle('duration', (within(stop) - start) / scale, 'duration', ({ duration }, moved) =>
            Math.max(
              0.01,
              later(Math.min((duration as number | null) ?? Infinity, (length - start) / scale), moved),
            ),
          )}
        />
      )}
      {bursts.map(
        ({ index, cycle, time }) =>
          time >= 0 &&
          time <= length && (
            <div
              key={`${index} ${cycle}`}
              className={cycle === 0 ? 'rpk-burst' : 'rpk-burst rpk-cycle'}
              style={placed(time)}
              {...(cycle === 0 &&
                handle(`burst ${index + 1}`, (time - start) / scale, 'bursts', moveBurst(index)))}
            />
          ),
      )}
    </>
  )
}
