import type { RootStore } from '@react-three/fiber'
import { Raycaster, Vector2, type Camera, type Ray } from 'three'
import type { Screen } from '../../simulation/motion/space.js'

const raycaster = /* @__PURE__ */ new Raycaster()
const onScreen = /* @__PURE__ */ new Vector2()

/** A canvas's camera, pointer and place on the page, for whatever follows them. */
export class CanvasView implements Screen {
  /** Whether anything has asked where the pointer or an element is. */
  asked = false
  private pointed = false

  constructor(private readonly root: () => RootStore) {}

  get camera(): Camera {
    return this.root().getState().camera
  }

  rayThrough(target: 'pointer' | Element): Ray | undefined {
    const { camera, pointer, gl } = this.root().getState()
    this.asked = true
    // Fiber's pointer is exactly at the centre until it first moves.
    this.pointed ||= pointer.x !== 0 || pointer.y !== 0
    if (target === 'pointer') onScreen.copy(pointer)
    else {
      const canvas = gl.domElement.getBoundingClientRect()
      const { left, top, width, height } = target.getBoundingClientRect()
      onScreen.x = (2 * (left + width / 2 - canvas.left)) / canvas.width - 1
      onScreen.y = 1 - (2 * (top + height / 2 - canvas.top)) / canvas.height
    }
    if (!(target === 'pointer' ? this.pointed : target.isConnected)) return undefined
    camera.updateWorldMatrix(true, false)
    raycaster.setFromCamera(onScreen, camera)
    return raycaster.ray
  }
}
