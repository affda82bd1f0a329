import type { RootState } from '@react-three/fiber'
import type { InstancedMesh, Object3D } from 'three'
import { CloudLayer } from '../../../src/weather/clouds/cloud-layer.js'
import { runFrames } from './frames.js'
import { readPicture } from './picture.js'

/** The kit draws particles as instanced meshes that have no instance matrices. */
const isOfTheKit = (object: Object3D) =>
  (object as InstancedMesh).instanceMatrix?.count === 0 || object instanceof CloudLayer

/** Plays on, and counts the pixels that change when the kit's meshes are hidden. A floor or a backdrop counts for none. */
export function pixelsOfTheKit(state: RootState) {
  const draw = (seconds: number) => {
    runFrames(state, seconds, 30)
    return readPicture(state.gl).data
  }
  // A story may draw scenes other than the root's, as drei's <View> does.
  const { gl } = state
  const { render } = gl
  const meshes = new Set<Object3D>()
  gl.render = (scene, camera) => {
    scene.traverse((object) => isOfTheKit(object) && meshes.add(object))
    render.call(gl, scene, camera)
  }
  const shown = draw(0.7)
  gl.render = render
  // A getter, since the kit may set `visible` on any frame.
  const visible = new Map(
    [...meshes].map((mesh) => [mesh, Object.getOwnPropertyDescriptor(mesh, 'visible')!]),
  )
  for (const mesh of meshes) Object.defineProperty(mesh, 'visible', { get: () => false, set() {} })
  // Drawn twice, to leave out the pixels that change from frame to frame anyway.
  const [hidden, hiddenAgain] = [draw(0), draw(0)]
  for (const [mesh, descriptor] of visible) Object.defineProperty(mesh, 'visible', descriptor)
  let count = 0
  for (let at = 0; at < shown.length; at += 4) {
    const differs = (other: ArrayLike<number>) =>
      [0, 1, 2].some((i) => Math.abs(hidden[at + i] - other[at + i]) > 8)
    if (differs(shown) && !differs(hiddenAgain)) count++
  }
  return count
}
