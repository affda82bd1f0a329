import type { FullConfig } from '../features/config.js'
import type { Tunable } from '../store/tunable.js'
import { addressedBy } from './sub-emitters.js'
import { layersOf, optionsOf, resolvedOf, type StoreSnapshot } from './target-options.js'

/** When one layer or emitter is at work. All times are seconds on the clock of the whole. */
export interface Track {
  target: Tunable
  /** Seconds of the whole for each of its own, and where its own 0 falls, which a prewarm makes negative. */
  scale: number
  origin: number
  /** Where its own timeline starts and where its `duration` ends. */
  start: number
  stop: number
  loops: boolean
  /** Whether a rate or a standing count gives births all along. */
  flows: boolean
  /** Each firing, with the index of its burst. */
  bursts: { index: number; cycle: number; time: number }[]
  /** When sub-emitters of other layers can give it births. */
  fed?: Span
  /** From its first birth to its last death. */
  alive?: Span
}

type Span = [from: number, to: number]

export interface Schedule {
  tracks: Track[]
  /** The seconds to show: to the last death or, if there is none, enough to see it repeat. */
  length: number
  /** Undefined for a one-shot. */
  period?: number
}

/** How much is shown of an effect that neither ends nor loops, in seconds. */
const ENDLESS_LENGTH = 10
const MAX_MARKS = 64

const least = (range: number | readonly number[]): number => Math.min(...[range].flat())
const most = (range: number | readonly number[]): number => Math.max(...[range].flat())

function union(spans: (Span | undefined)[]): Span | undefined {
  const given = spans.filter((span) => !!span)
  if (given.length === 0) return undefined
  return [Math.min(...given.map(([from]) => from)), Math.max(...given.map(([, to]) => to))]
}

const flows = ({ rate, count, rateOverDistance }: FullConfig): boolean =>
  most(rate) > 0 || count > 0 || rateOverDistance > 0

/** The first and last births of a config's own timeline, in its own seconds. */
function birthsOf(config: FullConfig): Span | undefined {
  const { delay, duration, loop, bursts } = config
  const firings = bursts
    .filter(({ time, cycles }) => time <= duration && cycles > 0)
    .map(({ time, cycles, interval }): Span => [
      time,
      Math.min(duration, time + ((cycles - 1) * interval || 0)),
    ])
  const births = union([flows(config) ? [0, duration] : undefined, ...firings])
  return (
    births && [least(delay) + births[0], loop && duration < Infinity ? Infinity : most(delay) + births[1]]
  )
}

function marksOf({ bursts, duration }: FullConfig): Track['bursts'] {
  return bursts.flatMap(({ time, cycles, interval }, index) =>
    Array.from({ length: Math.min(cycles, interval > 0 ? MAX_MARKS : 1) }, (_, cycle) => ({
      index,
      cycle,
      time: time + cycle * interval,
    })).filter((mark) => mark.time <= duration),
  )
}

/** The tracks of an effect's layers, or the one of an emitter or a field. */
export function scheduleOf(snapshot: StoreSnapshot, whole: Tunable): Schedule {
  const parts = whole.kind === 'effect' ? layersOf(snapshot, whole) : [whole]
  const configs = parts.map((part) => resolvedOf(optionsOf(snapshot, part)))
  const scales = configs
    .map(({ timeScale }) => configs[0].timeScale / timeScale)
    .map((scale) => (scale > 0 && scale < Infinity ? scale : 1))
  const found = new Map<number, { births?: Span; fed?: Span; alive?: Span }>()

  function activityOf(i: number): { births?: Span; fed?: Span; alive?: Span } {
    if (found.has(i)) return found.get(i)!
    // A cycle of sub-emitters is refused when it plays, and counts for nothing here.
    found.set(i, {})
    const config = configs[i]
    const shifted = (span?: Span): Span | undefined =>
      span && [(span[0] - config.prewarm) * scales[i], (span[1] - config.prewarm) * scales[i]]
    const living = (births: Span | undefined, lifetime = config.lifetime): Span | undefined =>
      births && [births[0], births[1] + lifetime[1] * scales[i]]
    const feeds = configs.flatMap((sender, j) =>
      sender.subEmitters.flatMap((link) => {
        if (addressedBy(snapshot, parts[j], link.field) !== parts[i]) return []
        const { births, alive } = activityOf(j)
        if (!births || !alive) return []
        const from = births[0] + (link.on === 'death' ? sender.lifetime[0] * scales[j] : 0)
        const [first, last] = (link.play ? birthsOf(config) : undefined) ?? [0, 0]
        const span: Span = [
          from + first * scales[i],
          (link.on === 'birth' ? births : alive)[1] + last * scales[i],
        ]
        return from < Infinity ? [{ span, lifetime: link.lifetime }] : []
      }),
    )
    const own = shifted(birthsOf(config))
    const fed = union(feeds.map(({ span }) => span))
    const alive = union([living(own), ...feeds.map(({ span, lifetime }) => living(span, lifetime))])
    return found.set(i, { births: union([own, fed]), fed, alive }).get(i)!
  }

  const tracks = configs.map((config, i): Track => {
    const { fed, alive } = activityOf(i)
    const scale = scales[i]
    const origin = -config.prewarm * scale || 0
    const start = origin + least(config.delay) * scale
    return {
      target: parts[i],
      scale,
      origin,
      start,
      stop: start + config.duration * scale,
      loops: config.loop && config.duration < Infinity,
      flows: flows(config),
      bursts: marksOf(config).map((mark) => ({ ...mark, time: start + mark.time * scale })),
      fed,
      alive,
    }
  })
  return { tracks, ...lengthOf(tracks) }
}

function lengthOf(tracks: Track[]): Omit<Schedule, 'tracks'> {
  const ends = tracks.flatMap(({ alive, stop }) => [alive?.[1] ?? 0, stop < Infinity ? stop : 0])
  const finite = Math.max(0, ...ends.filter((end) => end < Infinity))
  if (finite > 0 && !ends.includes(Infinity)) return { length: finite }
  const looped = tracks.filter(({ loops }) => loops).map(({ start, stop }) => stop - start)
  const period = Math.max(0, ...looped) || Math.max(ENDLESS_LENGTH, finite)
  return { length: Math.max(finite, period, ...tracks.map(({ start }) => start * 1.25)), period }
}

/** Where on the timeline an instant is shown. */
export function playheadOf({ length, period }: Schedule, time: number): number {
  if (time <= length) return time
  return period ? length - period + ((time - length) % period) : length
}
