import type { RootState } from '@react-three/fiber'

/** Runs `seconds` of frames and draws only the last, since software rendering is slow. */
export function runFrames(state: RootState, seconds: number, hz = 60) {
  const frames = Math.max(1, Math.round(seconds * hz))
  const render = state.gl.render
  state.gl.render = () => {}
  try {
    for (let frame = 1; frame < frames; frame++) state.advance(state.clock.elapsedTime + 1 / hz)
  } finally {
    state.gl.render = render
  }
  state.advance(state.clock.elapsedTime + (seconds > 0 ? 1 / hz : 0))
}
