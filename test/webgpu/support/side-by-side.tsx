import * as webgl from 'r3f-particle-kit'
import * as webgpu from 'r3f-particle-kit/webgpu'
import { Fragment, type ReactNode } from 'react'
import type { WebGPURendererParameters } from 'three/webgpu'
import { mount, type MountOptions } from '../../browser/support/mount.js'
import type { Picture } from '../../browser/support/picture.js'
import { mountGpu } from './mount.js'

export type Kit = Pick<typeof webgl, 'Emitter' | 'ParticleField' | 'Effect'>

/** How much of what is drawn differs: the summed difference of the pictures, over their own from the backdrop. */
export function mismatch(actual: Picture, expected: Picture, backdrop: Picture): number {
  return actual.distanceTo(expected) / expected.distanceTo(backdrop)
}

/**
 * A canvas with each renderer. `WebGPURenderer` blends before it converts to sRGB and `WebGLRenderer` after, so both
 * are left linear.
 */
export async function sideBySide(
  setting: ReactNode,
  options: MountOptions = {},
  parameters?: WebGPURendererParameters,
) {
  const canvas = { width: 96, height: 96, linear: true, ...options }
  const sides = [
    { kit: webgl, view: await mount(setting, canvas) },
    { kit: webgpu, view: await mountGpu(setting, canvas, parameters) },
  ]
  const backdrop = sides[0].view.run(0)
  let scenes = 0
  /** Draws a scene on both, and says how far they differ. */
  return async (scene: (kit: Kit, isWebGpu: boolean) => ReactNode, seconds = 1) => {
    const pictures: Picture[] = []
    for (const { kit, view } of sides) {
      await view.update(
        <>
          {setting}
          <Fragment key={scenes++}>{scene(kit, kit === webgpu)}</Fragment>
        </>,
      )
      pictures.push(view.run(seconds, 30))
    }
    const [expected, actual] = pictures
    return mismatch(actual, expected, backdrop)
  }
}
