import { waitFor } from '@testing-library/react'
import { ClonkParticles, type ClonkParticlesRef, type ClonkParticlesProps } from 'r3f-particle-kit/clonk'
import { createRef, type ReactNode } from 'react'
import { expect, vi } from 'vitest'
import { mount, type MountOptions } from '../support/mount.js'

export const RED = [255, 0, 0, 255]
export const GREEN = [0, 255, 0, 255]
export const BLUE = [0, 0, 255, 255]
export const WHITE = [255, 255, 255, 255]
export const CLEAR = [0, 0, 0, 0]

/** Matches a pixel to within a step of rounding. */
export const about = (...bytes: number[]) => bytes.map((byte) => expect.closeTo(byte, -0.5))

/** A PNG of 8-pixel squares: one list of CSS colours a row. */
export function png(...rows: string[][]): string {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: 8 * rows[0].length,
    height: 8 * rows.length,
  })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  rows.forEach((row, y) =>
    row.forEach((color, x) => {
      pen.fillStyle = color
      pen.fillRect(8 * x, 8 * y, 8, 8)
    }),
  )
  return canvas.toDataURL()
}

/** A Particle.txt from blank-separated keys; what they leave out is a Std particle "P". */
export function text(keys = ''): string {
  const given = keys.split(' ')
  const usual = ['Name=P', 'InitFn=StdInit', 'ExecFn=StdExec', 'DrawFn=Std']
  return ['[Particle]', ...given, ...usual.filter((line) => !keys.includes(line.replace(/=.*/, '=')))].join(
    '\n',
  )
}

export const source = (keys = '', graphics = png(['#fff'])) => ({
  definition: new Blob([text(keys)]),
  graphics,
})

/** Mounts and loads a `<ClonkParticles>` whose pixels are those of the 64-pixel canvas. */
export async function stage(props: ClonkParticlesProps, beside?: ReactNode, options?: MountOptions) {
  const ref = createRef<ClonkParticlesRef>()
  const onLoad = vi.fn()
  const onError = vi.fn()
  const scene = (changes?: ClonkParticlesProps) => (
    <>
      <ClonkParticles
        {...{ ref, onLoad, onError, ...props, ...changes }}
        position={[-2, 2, 0]}
        scale={1 / 16}
      />
      {beside}
    </>
  )
  const loads = (count: number) =>
    waitFor(() => expect(onLoad).toHaveBeenCalledTimes(count), { timeout: 30_000, interval: 5 })
  const view = await mount(scene(), options)
  await loads(1)
  return {
    view,
    world: ref.current!,
    onLoad,
    loads,
    errors: () => onError.mock.calls.map(([error]) => error.message),
    draw: () => view.run(0),
    change: (changes: ClonkParticlesProps) => view.update(scene(changes)),
  }
}
