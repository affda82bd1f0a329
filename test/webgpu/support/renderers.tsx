import * as webgl from 'r3f-particle-kit'
import * as webgpu from 'r3f-particle-kit/webgpu'
import { Fragment, type ReactNode } from 'react'
import { mount, type MountOptions } from '../../browser/support/mount.js'
import { mountGpu } from './mount.js'
import { mismatch } from './side-by-side.js'

/** Each renderer. The one that can simulate does, so that both the reference's births and the twin's are drawn. */
export const paths = [
  { name: 'WebGLRenderer', kit: webgl, mount, simulate: 'cpu' },
  { name: 'WebGPURenderer', kit: webgpu, mount: mountGpu, simulate: 'gpu' },
] as const

/** A `WebGPURenderer` draws each shadow map, and reads each light, only once in a frame of the browser's. */
export const nextShadows = () => new Promise(requestAnimationFrame)

/** A canvas on which to hold particles to a twin made of three's own meshes. */
export async function twinEasel(path: (typeof paths)[number], setting: ReactNode, options: MountOptions) {
  const view = await path.mount(setting, options)
  const backdrop = view.run(0)
  let scenes = 0
  /** With `same`, it changes the last scene's props and does not mount it afresh. */
  const show = async (scene: ReactNode, same = false) => {
    await nextShadows()
    await view.update(
      <>
        {setting}
        <Fragment key={same ? scenes : ++scenes}>{scene}</Fragment>
      </>,
    )
  }
  const draw = async (scene: ReactNode, seconds = 0, hz = 20) => {
    await show(scene)
    return view.run(seconds, hz)
  }
  /** The share of the twin's picture that another differs by. */
  const differs = async (picture: typeof backdrop, twin: ReactNode) =>
    mismatch(picture, await draw(twin), backdrop)
  return { view, show, draw, differs }
}
