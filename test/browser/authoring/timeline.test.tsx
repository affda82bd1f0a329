import { fireEvent } from '@testing-library/react'
import { Effect, Emitter, type EffectConfig, type EffectRef, type EmitterRef } from 'r3f-particle-kit'
import { createRef } from 'react'
import { expect, test } from 'vitest'
import { bench, control, pick, press, scrub, type } from './bench.js'

const oneShot: EffectConfig = {
  version: 1,
  layers: [
    { name: 'stream', rate: 10, delay: 1, duration: 2, lifetime: 1 },
    { name: 'pop', bursts: [{ time: 0.5, count: 3 }], delay: 0.5, lifetime: [0.5, 1] },
  ],
}

/** The seconds at which an element's left and right edges and its middle lie. */
function secondsOf(label: string) {
  const ruler = control('Time').getBoundingClientRect()
  const { left, right } = control(label).getBoundingClientRect()
  const at = (x: number) => +(((x - ruler.left) / ruler.width) * +control('Time').max).toFixed(1)
  return { from: at(left), to: at(right), middle: at((left + right) / 2) }
}

function drag(label: string, seconds: number) {
  const perSecond = control('Time').clientWidth / +control('Time').max
  fireEvent.pointerDown(control(label), { clientX: 0 })
  for (const share of [0.5, 1])
    fireEvent.pointerMove(control(label), { clientX: share * seconds * perSecond })
  fireEvent.pointerUp(control(label))
}

test('the timeline is as long as the effect, and shows and drags each delay, duration and burst', async () => {
  const { tuned } = await bench(<Effect name="fx" effect={oneShot} />)
  expect(control('Time').max).toBe('4')
  expect(secondsOf('fx/stream delay')).toMatchObject({ from: 1, to: 3 })
  expect(secondsOf('fx/pop burst 1').middle).toBe(1)
  drag('fx/stream delay', -0.5)
  drag('fx/stream duration', 1.5)
  drag('fx/pop burst 1', 1)
  expect([tuned('fx/stream'), tuned('fx/pop')]).toEqual([
    { delay: 0.5, duration: 3.5 },
    { bursts: [{ time: 1.5, count: 3 }] },
  ])
  expect(control('Time').max).toBe('5')
  for (let step = 0; step < 3; step++) press('Undo')
  expect([tuned('fx/stream'), tuned('fx/pop')]).toEqual([undefined, undefined])
})

test('a one-shot loops while it is being edited, and not once another is, or the loop is off', async () => {
  let plays = 0
  const { view } = await bench(
    <>
      <Emitter name="once" bursts={[{ count: 1 }]} lifetime={1} onComplete={() => plays++} />
      <Emitter name="other" />
    </>,
  )
  const after = (seconds: number) => (view.run(seconds), plays)
  expect(after(3.5)).toBe(3)
  press('other')
  expect(after(3)).toBe(4)
  press('once')
  press('Loop while editing')
  press('Restart')
  expect(after(3)).toBe(5)
})

test('the instant that is scrubbed to shows each edit, undo, reset and new layer', async () => {
  const effect = createRef<EffectRef>()
  const { view } = await bench(<Effect ref={effect} name="fx" effect={oneShot} />)
  const shown = () => (view.run(0.1), effect.current!.alive)
  scrub(1.45)
  const before = view.run()
  expect(shown()).toBe(4 + 3)
  type('rate', '100')
  expect(shown()).toBe(45 + 3)
  expect(view.run().distanceTo(before)).toBeGreaterThan(0)
  press('Undo')
  expect([shown(), view.run().distanceTo(before)]).toEqual([4 + 3, 0])
  press('Duplicate the layer')
  expect(shown()).toBe(4 + 4 + 3)
  type('everything.quality', '2')
  expect(shown()).toBe(9 + 9 + 6)
  type('everything.quality', '1')
  press('fx')
  press('Reset to the props')
  expect([shown(), view.run().distanceTo(before)]).toEqual([4 + 3, 0])
  pick('Start over from', 'nothing')
  expect(shown()).toBe(0)
})

test('an edit leaves alone the particles of what the app itself has paused', async () => {
  const emitter = createRef<EmitterRef>()
  const { view } = await bench(<Emitter ref={emitter} name="a" rate={0} />)
  emitter.current!.emit(5)
  view.run(0.1)
  emitter.current!.pause()
  type('intensity', '2')
  view.run(0.1)
  expect(emitter.current!.alive).toBe(5)
})
