// A preset is mounted on a canvas that is running already, and really drawn.
import { Effect } from 'r3f-particle-kit'
import { createRef } from 'react'
import { rootFor } from '../contenders/kit.jsx'
import { STEP } from '../workloads.mjs'
import { meter, restoreDrawCalls } from './gl-meter.js'
import { drain } from './view.js'

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

async function runningRoot(view) {
  const root = await rootFor(view)
  restoreDrawCalls()
  const store = root.render(null)
  store.getState().setFrameloop('always')
  store.getState().invalidate()
  await wait(500)
  return [root, store]
}

/** The `longest` time for which the main thread answers no timer, and the time until a particle is `drawn`. */
export async function mountLive(view, { preset, props }) {
  const [root] = await runningRoot(view)
  const start = performance.now()
  let [last, longest, drawn] = [start, 0, undefined]
  root.render(<Effect preset={preset} {...props} />)
  while (!drawn || last < start + drawn + 200) {
    await wait(0)
    const now = performance.now()
    longest = Math.max(longest, now - last)
    last = now
    if (view.renderer.info.render.triangles > 0) drawn ??= now - start
    if (now - start > 30_000) throw new Error(`${preset} was never drawn`)
  }
  return { longest, drawn }
}

/** For a preset that has waited since its mount: the first frames that it plays, and the programs linked in them. */
export async function firstPlay(view, { preset }) {
  const [root, store] = await runningRoot(view)
  const effect = createRef()
  root.render(<Effect ref={effect} preset={preset} autoPlay={false} />)
  await wait(3000)
  store.getState().setFrameloop('never')
  await drain(view)
  const before = meter.programs
  const frames = []
  while (frames.length < 30) {
    const start = performance.now()
    if (frames.length === 0) effect.current.spawn()
    store.getState().advance(STEP * (frames.length + 1))
    const main = performance.now() - start
    const drained = drain(view)
    frames.push({ main, finished: performance.now() - start })
    await drained
  }
  return { frames, links: meter.programs - before }
}
