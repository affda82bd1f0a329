import { sampleCurve } from '../../values/curves.js'
import { playFrames, RISING, type Flipbook } from '../layer/flipbook.js'
import {
  combine,
  fixed,
  isRandom,
  isZero,
  least,
  mean,
  meanEnds,
  middle,
  most,
  peak,
  plus,
  STEP,
  times,
  trace,
  varies,
  type Line,
  type Signal,
} from '../layer/signal.js'
import type { Fields } from './fields.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

const BY_SPEED = 1
const AT_FPS = 2
const MAX_CYCLES = 64

/** A line run `cycles` times over life, moved by `start` and wrapped into 0 to 1. */
function wound(line: Line, cycles: number, start: number): Line {
  const at = (t: number): number =>
    sampleCurve(line, t * cycles - Math.max(0, Math.ceil(t * cycles) - 1)) + start
  const wrap = (value: number): number => (value >= 0 && value <= 1.001 ? value : value - Math.floor(value))
  const jumps = Array.from({ length: 1 / STEP }, (_, i) => i * STEP).filter(
    (t) => Math.abs(wrap(at(t + STEP)) - wrap(at(t))) > 0.3,
  )
  return trace((t) => wrap(at(t)), [...line.map(([t]) => t / cycles), ...jumps.flatMap((t) => [t, t + STEP])])
}

function playing({ draft, speed }: System, module: Fields, count: number): Flipbook {
  const start = readCurve(module.get('startFrame'))
  const spread = (most(start) - least(start)) * count
  const randomStart = spread >= 1
  const noteStart = (): void =>
    draft.approximated('UVModule.startFrame', 'Particles start on the first frame, or on any.')
  const mode = module.number('timeMode')
  if (mode === AT_FPS) {
    if (randomStart ? spread < count - 1.01 : mean(start) * count >= 1) noteStart()
    return { fps: Math.max(0, Math.min(1000, module.number('fps', 30))), randomStart }
  }
  let frame = module.has('frameOverTime') ? readCurve(module.get('frameOverTime')) : RISING
  if (mode === BY_SPEED) {
    const [slowest, fastest] = module.vector('speedRange')
    const [from, to] = meanEnds(speed).map((each) =>
      Math.max(0, Math.min(0.9999, (Math.abs(each) - slowest) / (fastest - slowest || 1))),
    )
    frame = fixed(from, to)
    draft.approximated('UVModule.timeMode', 'Each particle holds a frame from the range of start speeds.')
  }
  if (!varies(frame)) {
    const held: Signal = plus(frame, start)
    if (most(held) - least(held) >= 1) return { mode: 'random' }
    return playFrames(
      times(
        combine([held], (value) => (value > 1 ? value % 1 : value)),
        count,
      ),
      count,
    )
  }
  const cycles = Math.max(0.001, module.number('cycles', 1))
  const straight = peak(combine([frame, RISING], (a, b) => a - b)) < 0.002
  if (straight && Number.isInteger(cycles) && (isZero(start) || spread >= count - 1.01))
    return { repeats: cycles > 1 ? cycles : undefined, randomStart }
  if (cycles > MAX_CYCLES) draft.approximated('UVModule.cycles', `Its curve is played ${MAX_CYCLES} times.`)
  if (randomStart && spread < count - 1.01) noteStart()
  const shift = randomStart ? 0 : mean(start)
  const lines = isRandom(frame) ? frame : middle(frame)
  const [from, to] = lines.map((line) => wound(line, Math.min(MAX_CYCLES, cycles), shift))
  return { ...playFrames(times([from, to], count), count), randomStart }
}

/** The `UVModule`, on its own grid or on a sheet that its sprites have been packed into. */
export function convertSheet(
  system: System,
  module: Fields,
  packed?: Required<Pick<Flipbook, 'columns' | 'rows' | 'frames'>>,
): void {
  const side = (key: string): number => Math.max(1, Math.min(256, Math.round(module.number(key, 1))))
  const { columns, rows, frames } = packed ?? { columns: side('tilesX'), rows: side('tilesY') }
  if (columns * rows === 1) return
  const oneRow = !packed && module.flag('animationType') && rows > 1
  const rowMode = module.get('rowMode', 'randomRow').value(1)
  if (oneRow && rowMode === 2)
    system.draft.approximated('UVModule.rowMode', 'The row is picked at random, not by mesh.')
  system.draft.set({
    flipbook: {
      columns,
      rows,
      frames: frames === columns * rows ? undefined : frames,
      row: oneRow
        ? rowMode
          ? 'random'
          : Math.max(0, Math.min(rows - 1, module.number('rowIndex')))
        : undefined,
      ...playing(system, module, frames ?? (oneRow ? columns : columns * rows)),
    },
  })
}
