import type { ReactNode } from 'react'
import { WebGPURenderer, type WebGPURendererParameters } from 'three/webgpu'
import { onTestFinished, vi } from 'vitest'
import { mount, type MountOptions } from '../../browser/support/mount.js'

/** `mount` on a `WebGPURenderer`. A test fails if three or the kit logs an error, such as a shader's. */
export async function mountGpu(
  scene: ReactNode,
  options: MountOptions = {},
  parameters: WebGPURendererParameters = {},
) {
  let renderer!: WebGPURenderer
  const errors = vi.spyOn(console, 'error')
  const gl = async ({ canvas }: { canvas: unknown }) => {
    renderer = new WebGPURenderer({ canvas: canvas as HTMLCanvasElement, antialias: false, ...parameters })
    return renderer.init()
  }
  const view = await mount(scene, { ...options, gl })
  const { device } = renderer.backend as unknown as { device: GPUDevice }
  if (!device !== !!parameters.forceWebGL)
    throw new Error('The renderer is not on the backend that the test wants')
  onTestFinished(async () => {
    await device?.queue.onSubmittedWorkDone().catch(() => {})
    if (errors.mock.calls.length > 0) throw new Error(`Logged: ${errors.mock.calls[0].join(' ')}`)
  })
  /** Runs frames and draws none. */
  const step = (seconds: number, hz = 60) => {
    const { state } = view
    const render = vi.spyOn(renderer, 'render').mockImplementation(() => {})
    for (let frame = 0; frame < Math.round(seconds * hz); frame++)
      state.advance(state.clock.elapsedTime + 1 / hz)
    render.mockRestore()
  }
  return Object.assign(view, { renderer, device, errors, step })
}
