// The cases of the `growth` section. Each is given a stage and a size, and returns milliseconds.
import { flushSync } from '@react-three/fiber'
import { Emitter, ParticleField, particleStore } from 'r3f-particle-kit'
import { createRef, Fragment } from 'react'
import { configOf, rootFor } from '../contenders/kit.jsx'
import { median } from '../race.mjs'
import { hero, STEP, workloads } from '../workloads.mjs'

const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i))
const emitters = (count, props) =>
  repeat(count, (i) => <Emitter key={i} position={[(i % 50) / 5 - 5, 0, -i / 250]} {...props} />)
const { tune, reset } = particleStore.getState()

function expect(what, found, wanted) {
  if (Math.abs(found - wanted) > 0.03 * wanted)
    throw new Error(`${what}: ${found}, and there should be ${wanted}`)
}

/** Twice as many are asked for as there is room for. */
const fullPool = (overflow) => (stage, count) => {
  stage.show(
    <ParticleField rate={60} lifetime={[0.5, 1.5]} capacity={30 * count} overflow={overflow}>
      {emitters(count)}
    </ParticleField>,
  )
  return stage.steadyFrame()
}

const manyEmitters = (count) => (
  <ParticleField name="tuned" rate={10} lifetime={1}>
    {emitters(count)}
  </ParticleField>
)

const tuningWind = (closedForm) => (stage, live) => {
  stage.show(<Emitter name="tuned" {...configOf({ ...workloads.fountain, live })} closedForm={closedForm} />)
  return stage.steadyFrame((i) =>
    tune('tuned', { forces: [{ type: 'gravity' }, { type: 'wind', velocity: [i / 10, 0, 0] }] }),
  )
}

const cases = {
  oldest: fullPool('oldest'),
  soft: fullPool('soft'),

  /** All the frames, until the last has ended. */
  async oneShots(stage, count) {
    let ended = 0
    stage.show(
      <ParticleField bursts={[{ count: 20 }]} lifetime={[0.2, 0.8]}>
        {emitters(count, { onComplete: () => ended++ })}
      </ParticleField>,
    )
    let sum = 0
    for (let frame = 0; frame < 1 / STEP; frame++) sum += await stage.timed(stage.frame)
    expect('One-shots that have ended', ended, count)
    return sum
  },

  unmounting(stage, count) {
    stage.show(manyEmitters(count))
    stage.fill()
    return stage.timed(() => (stage.show(manyEmitters(0)), stage.frame()))
  },

  async namedFields(stage, count) {
    const last = createRef()
    const pairs = repeat(count, (i) => (
      <Fragment key={i}>
        <ParticleField name={`field ${i}`} ref={i === count - 1 ? last : undefined} />
        <Emitter field={`field ${i}`} bursts={[{ count: 5 }]} />
      </Fragment>
    ))
    const time = await stage.timed(() => (stage.show(pairs), stage.frame()))
    expect('Particles in the last field', last.current.alive, 5)
    return time
  },

  besideShape(stage, points) {
    const shape = { type: 'points', positions: Array.from(hero.homes(points)) }
    const show = (i) => stage.show(<Emitter shape={shape} rate={100} size={0.1 + i / 1000} />)
    show(0)
    return stage.steadyFrame(show)
  },

  steady(stage, count) {
    stage.show(manyEmitters(count))
    return stage.steadyFrame()
  },

  tuningIntensity(stage, count) {
    stage.show(manyEmitters(count))
    return stage.steadyFrame((i) => tune('tuned', { intensity: 1 + i / 100 }))
  },

  tuningWind: tuningWind(true),
  tuningWindStepped: tuningWind(false),
}

let root
let store
let clock = 0

export async function measure(view, timed, name, size) {
  root ??= await rootFor(view)
  const stage = {
    timed,
    show: (element) => flushSync(() => void (store = root.render(element))),
    frame: (dt = STEP) => store.getState().advance((clock += dt)),
    fill: () => repeat(30, () => stage.frame(0.1)),
    /** The median of frames that each begin with a `change`. */
    async steadyFrame(change = () => {}) {
      stage.fill()
      const times = []
      for (let i = 1; i <= 60; i++) times.push(await timed(() => (change(i), stage.frame())))
      return median(times)
    },
  }
  const time = await cases[name](stage, size)
  stage.show(null)
  reset()
  return time
}
