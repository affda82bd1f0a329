import { PerspectiveCamera, Scene, WebGLRenderer } from 'three'

/** The renderer, scene and camera that every library gets. */
export function createView() {
  const renderer = new WebGLRenderer()
  renderer.setSize(160, 120)
  document.body.append(renderer.domElement)
  const camera = new PerspectiveCamera(50, 4 / 3, 0.1, 100)
  camera.position.set(0, 2, 14)
  return { renderer, scene: new Scene(), camera }
}

const pixel = new Uint8Array(4)
const channel = new MessageChannel()

/** Between frames: waits until the GPU process has run every command, then lets the page's other tasks run. */
export function drain({ renderer }) {
  const gl = renderer.getContext()
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve
    channel.port2.postMessage(0)
  })
}
