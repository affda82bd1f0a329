import { ACESFilmicToneMapping, Color, PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { CloudLayer } from '../../src/weather/clouds/cloud-layer.ts'
import { resolveCloudSettings } from '../../src/weather/clouds/settings.ts'
import { createReference } from './reference.js'

// 200 steps of 0.05 reach 10 units, so both sides stop there.
const slab = { base: 1, top: 3, distance: 10 }

const views = [
  { view: 'below', eye: [0, 0, 0], target: [0, 0.6, -1] },
  { view: 'inside', eye: [4, 2, 3], target: [5, 2, 2.2] },
  { view: 'above', eye: [0, 4, 0], target: [0, 3.3, 1] },
]

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Over the red, green and blue bytes: the mean absolute difference, and the peak signal-to-noise ratio. */
function compare(a, b) {
  let absolute = 0
  let squares = 0
  for (let i = 0; i < a.length; i++) {
    if (i % 4 === 3) continue
    absolute += Math.abs(a[i] - b[i])
    squares += (a[i] - b[i]) ** 2
  }
  const count = 0.75 * a.length
  return { difference: absolute / count, psnr: 10 * Math.log10(255 ** 2 / (squares / count)) }
}

window.measureClouds = ({ width, height, frames }) => {
  const renderer = new WebGLRenderer()
  renderer.toneMapping = ACESFilmicToneMapping
  const gl = renderer.getContext()
  const camera = new PerspectiveCamera(60, width / height)
  const scenes = [new CloudLayer(resolveCloudSettings(slab)), createReference(slab)].map((layer) =>
    Object.assign(new Scene(), { background: new Color('#5f97d8') }).add(layer),
  )

  // Reading the pixels waits for the GPU, so the time is the whole frame's.
  const draw = (scene) => {
    const pixels = new Uint8Array(4 * width * height)
    const start = performance.now()
    renderer.render(scene, camera)
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
    return { ms: performance.now() - start, pixels, picture: renderer.domElement.toDataURL() }
  }
  // A speck of a frame compiles the shaders.
  renderer.setSize(4, 4)
  scenes.forEach(draw)
  renderer.setSize(width, height)

  const rows = views.map(({ view, eye, target }) => {
    camera.position.set(...eye)
    camera.lookAt(...target)
    // The default's frames are short, so it takes more of them to be as steady.
    const runs = [5 * frames, frames].map((length, side) => Array.from({ length }, () => draw(scenes[side])))
    const [defaultMs, referenceMs] = runs.map((run) => median(run.map(({ ms }) => ms)))
    const [[ours], [theirs]] = runs
    const pictures = { default: ours.picture, reference: theirs.picture }
    const ratio = referenceMs / defaultMs
    return { view, defaultMs, referenceMs, ratio, ...compare(ours.pixels, theirs.pixels), pictures }
  })
  const info = gl.getExtension('WEBGL_debug_renderer_info')
  return { gpu: gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER), rows }
}
