// Counts fragments with no GPU's help: each one adds 1 to the red byte, and each that leaves ink 1 to the green.
import { Effect } from 'r3f-particle-kit'
import { Fragment, useEffect } from 'react'
import presets from '../../test/fixtures/released/presets.json'
import views from '../../test/fixtures/released/views.json'
import { rootFor } from '../contenders/kit.jsx'
import { restoreDrawCalls } from './gl-meter.js'

/** Frames of a tenth of a second from one count to the next, and how many counts there are. */
const FRAMES = 3
const COUNTS = 5

/** Ink is anything that would change a byte of the picture. */
const counting = (source) => `${source.replace('void main()', 'void shade()')}
void main() {
  shade();
  gl_FragColor = vec4(1, any(greaterThan(gl_FragColor, vec4(.5 / 255.))), 0, 0) / 255.;
}`

function countInsteadOfDrawing(gl) {
  const { shaderSource, blendFuncSeparate } = WebGL2RenderingContext.prototype
  gl.shaderSource = (shader, source) =>
    shaderSource.call(gl, shader, source.includes('pc_fragColor') ? counting(source) : source)
  gl.blendFuncSeparate = () => blendFuncSeparate.call(gl, gl.ONE, gl.ONE, gl.ONE, gl.ONE)
  restoreDrawCalls()
}

function Mounted({ onMount }) {
  useEffect(() => void onMount(), [onMount])
}

let root

/** The fragments `shaded` and `inked` over the first second and a half of a preset, as it was first released. */
export async function countFragments(view, { name, trim, width, height }) {
  const { renderer, camera } = view
  const gl = renderer.getContext()
  const [level, distance, , fov] = views[name]
  if (!root) countInsteadOfDrawing(gl)
  renderer.setSize(width, height)
  camera.position.set(0, level, distance)
  Object.assign(camera, { fov, aspect: width / height }).updateProjectionMatrix()
  root ??= await rootFor(view)
  let store
  await new Promise((mounted) => {
    store = root.render(
      <Fragment key={name + trim}>
        <Effect preset={presets[name]} trim={trim} />
        <Mounted onMount={mounted} />
      </Fragment>,
    )
  })
  const { advance, clock } = store.getState()
  const bytes = new Uint8Array(4 * width * height)
  const sums = { shaded: 0, inked: 0 }
  for (let count = 0; count < COUNTS; count++) {
    for (let frame = 1; frame <= FRAMES; frame++) {
      view.scene.visible = frame === FRAMES
      advance(clock.elapsedTime + 0.1)
    }
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
    for (let at = 0; at < bytes.length; at += 4) {
      if (bytes[at] === 255) throw new Error(`${name} has more fragments on one pixel than a byte can count`)
      sums.shaded += bytes[at]
      sums.inked += bytes[at + 1]
    }
  }
  return sums
}
