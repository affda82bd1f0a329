// One page runs one library on one workload. The sections drive it through `window.bench`.
import { spray, STEP } from '../workloads.mjs'
import { countingUploads, meter, restoreDrawCalls } from './gl-meter.js'
import { wasmBytes } from './wasm-meter.js'
import { createView, drain } from './view.js'

const contenders = {
  kit: () => import('../contenders/kit.jsx'),
  'a plain loop': () => import('../contenders/plain-loop.js'),
  'wawa-vfx': () => import('../contenders/wawa-vfx.js'),
  'three-particles': () => import('../contenders/three-particles.js'),
  'three.quarks': () => import('../contenders/three-quarks.js'),
}

const view = createView()
/** `frame(dt)` updates and renders; `alive()` counts the particles. */
let running

async function timed(action) {
  const start = performance.now()
  action()
  const time = performance.now() - start
  await drain(view)
  return time
}

const frame = () => running.frame(STEP)

/** The times of up to `most` frames. Past the third it stops once `seconds` have gone by. */
async function frames({ most, seconds = Infinity }) {
  const times = []
  const end = performance.now() + 1000 * seconds
  while (times.length < most && (times.length < 3 || performance.now() < end)) times.push(await timed(frame))
  return times
}

window.bench = {
  frames,
  alive: () => running.alive(),
  wasmBytes,

  /** Returns the time from the first call of the library to the end of its first frame, and what that made. */
  async start({ library, workload }) {
    if (!crossOriginIsolated) throw new Error('The page is not cross-origin isolated, so its timer is coarse')
    const { start } = await contenders[library]()
    const before = performance.now()
    running = await start(view, workload)
    frame()
    const time = performance.now() - before
    await drain(view)
    return { time, programs: meter.programs, textures: view.renderer.info.memory.textures }
  },

  /** Runs for longer than the longest life, in long frames so that the slow libraries get there too. */
  async fill() {
    for (let time = 0; time < spray.lifetime[1] + 0.1; time += 0.1) await timed(() => running.frame(0.1))
  },

  /** The mean bytes uploaded and draw calls of a frame. */
  async traffic(limits) {
    const before = { ...meter }
    let count
    await countingUploads(async () => (count = (await frames(limits)).length))
    return { bytes: (meter.bytes - before.bytes) / count, draws: (meter.draws - before.draws) / count }
  },

  /** The times of plain copies of so many bytes from one array to another. */
  async copies(bytes) {
    const from = new Uint8Array(bytes).fill(1)
    // Half a page apart: some processors copy slowly between addresses that are a whole number of pages apart.
    const to = new Uint8Array(bytes + 2048).subarray(2048)
    const repeats = Math.ceil(2e6 / bytes)
    const copy = () => {
      for (let i = 0; i < repeats; i++) to.set(from)
    }
    const times = []
    while (times.length < 30) times.push((await timed(copy)) / repeats)
    return times
  },

  /** The times of frames in which `count` particles are emitted into an empty field. */
  async bursts({ count, most }) {
    const times = []
    while (times.length < most) {
      running.clear()
      await timed(frame)
      times.push(await timed(() => (running.emit(count), frame())))
    }
    return times
  },

  /** The times of so many frames. To get through minutes of play, it does not clear, and drains once a second. */
  async play(count) {
    view.renderer.autoClear = false
    const times = []
    while (times.length < count) {
      const start = performance.now()
      frame()
      if (times.push(performance.now() - start) % 60 === 0) await drain(view)
    }
    return times
  },

  /** The times of one of the cases in growth.jsx, at one size. */
  async growth({ name, size }) {
    const { measure } = await import('./growth.jsx')
    return measure(view, timed, name, size)
  },

  fragments: async (options) => (await import('./fill.jsx')).countFragments(view, options),
  mountLive: async (options) => (await import('./mounting.jsx')).mountLive(view, options),
  firstPlay: async (options) => (await import('./mounting.jsx')).firstPlay(view, options),

  /** From now on frames are drawn. Gives the times to a finished picture, and the share of its pixels that are lit. */
  async draw({ width, height, most }) {
    const { renderer, camera } = view
    restoreDrawCalls()
    renderer.setSize(width, height)
    camera.aspect = width / height
    camera.updateProjectionMatrix()
    const times = []
    while (times.length < most) {
      const start = performance.now()
      frame()
      const drained = drain(view)
      times.push(performance.now() - start)
      await drained
    }
    frame()
    const gl = renderer.getContext()
    const pixels = new Uint32Array(width * height)
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer))
    return { times, lit: pixels.filter((pixel) => pixel & 0xffffff).length / pixels.length }
  },

  gpu() {
    const gl = view.renderer.getContext()
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL)
  },
}
