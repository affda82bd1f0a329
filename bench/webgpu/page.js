import { PerspectiveCamera, Scene, WebGPURenderer } from 'three/webgpu'
import { spray, STEP, workloads } from '../workloads.mjs'

const contenders = {
  'r3f-particle-kit': () => import('./contenders/kit.js'),
  'r3f-vfx': () => import('./contenders/r3f-vfx.js'),
  'three-particles': () => import('./contenders/three-particles.js'),
}
/** The step while a library fills up, in seconds. */
const FILLING_STEP = 0.25
/** Enough for the compiler to settle. They cost little, having no dispatches. */
const MAIN_FRAMES = 400

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]

// For every library alike: a software rasteriser would drown the rest.
for (const name of ['draw', 'drawIndexed']) GPURenderPassEncoder.prototype[name] = () => {}

window.measure = async ({ name, live, frames }) => {
  const adapter = await navigator.gpu.requestAdapter()
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits
  const renderer = new WebGPURenderer({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } })
  renderer.setSize(16, 16)
  await renderer.init()
  const { device } = renderer.backend
  const faults = []
  device.addEventListener('uncapturederror', ({ error }) => faults.push(error.message))
  const camera = new PerspectiveCamera()
  camera.position.set(0, 2, 8)
  const { start } = await contenders[name]()
  const contender = await start({ renderer, scene: new Scene(), camera }, { ...workloads.storm, live })

  const run = async (dt) => {
    const began = performance.now()
    contender.frame(dt)
    const main = performance.now() - began
    await device.queue.onSubmittedWorkDone()
    if (faults.length > 0) throw new Error(faults[0])
    return { main, finished: performance.now() - began }
  }
  for (let time = 0; time < spray.lifetime[1]; time += FILLING_STEP) await run(FILLING_STEP)
  const timed = async (count, part) => {
    const times = []
    for (let frame = 0; frame < count; frame++) times.push((await run(STEP))[part])
    return times.slice(count >> 2)
  }
  const finished = await timed(frames, 'finished')
  const alive = await contender.alive()
  // A software adapter computes on the main thread's own cores, and would be counted as its time.
  GPUComputePassEncoder.prototype.dispatchWorkgroups = () => {}
  const main = await timed(MAIN_FRAMES, 'main')
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info
  return {
    main: quantile(main, 0.5),
    finished: quantile(finished, 0.5),
    alive,
    adapter: [vendor, architecture, description].filter(Boolean).join(' '),
    software: isFallbackAdapter || architecture === 'swiftshader',
  }
}
