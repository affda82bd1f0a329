import type { ReactNode } from 'react'
import { Emitter, paintSprite, type EmitterProps } from 'r3f-particle-kit'
import { expect } from 'vitest'
import { mount, type MountOptions } from '../support/mount.js'
import type { Picture, Pixel } from '../support/picture.js'

/** One still, hard-edged particle, 2 units (32 pixels) wide. */
export const Dot = (props: EmitterProps) => <Emitter count={1} size={2} softness={0} seed={1} {...props} />

/** One particle, born at time 0. */
export const Shot = (props: EmitterProps) => (
  <Emitter bursts={[{ time: 0, count: 1 }]} speed={0} size={2} softness={0} seed={1} {...props} />
)

export const white = paintSprite(() => [1, 1, 1, 1], 4)

/** Red at the top left, green at the top right, blue at the bottom left, yellow at the bottom right. */
export const quarters = paintSprite((u, v) =>
  v > 0 ? (u < 0 ? [1, 0, 0, 1] : [0, 1, 0, 1]) : u < 0 ? [0, 0, 1, 1] : [1, 1, 0, 1],
)

export const RED: Pixel = [255, 0, 0, 255]
export const GREEN: Pixel = [0, 255, 0, 255]
export const BLUE: Pixel = [0, 0, 255, 255]
export const YELLOW: Pixel = [255, 255, 0, 255]
export const WHITE: Pixel = [255, 255, 255, 255]
export const NOTHING: Pixel = [0, 0, 0, 0]

/** A perspective camera for which, at z = 0, a unit is 16 pixels too. */
export const perspective = {
  camera: { position: [0, 0, 10], fov: (360 / Math.PI) * Math.atan(0.2), near: 0.1, far: 100 },
} satisfies MountOptions

export function expectNear(actual: readonly number[], expected: readonly number[], tolerance = 1) {
  const worst = Math.max(...expected.map((value, i) => Math.abs(actual[i] - value)))
  expect(worst, `[${actual}] against [${expected}]`).toBeLessThanOrEqual(tolerance)
}

/** Left, top, right and bottom of what is drawn. */
export function edges(picture: Picture) {
  const { left, top, right, bottom } = picture.find(([r, g, b]) => Math.max(r, g, b) > 127)
  return [left, top, right, bottom]
}

/** A canvas on which scenes are drawn one after another, each from its start. */
export async function easel(options?: MountOptions) {
  const view = await mount(null, options)
  const scenes: ReactNode[] = []
  return Object.assign(view, {
    async draw(scene: ReactNode, seconds = 0) {
      // The earlier ones stay, hidden, so that their shaders need not be compiled again.
      const last = scenes.push(scene) - 1
      await view.update(
        scenes.map((each, i) => (
          <group key={i} visible={i === last}>
            {each}
          </group>
        )),
      )
      return view.run(seconds)
    },
  })
}
