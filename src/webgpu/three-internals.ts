// Every use of what three does not make public. test/webgpu/three-internals.test.tsx pins each.
import { REVISION, type StorageBufferAttribute, type WebGPURenderer } from 'three/webgpu'

interface RendererBackend {
  isWebGLBackend?: boolean
  device?: GPUDevice | null
  get?(attribute: object): { buffer?: GPUBuffer }
}

const backendOf = (renderer: WebGPURenderer): RendererBackend =>
  renderer.backend as unknown as RendererBackend

function gone(part: string): never {
  throw new Error(
    `r3f-particle-kit: three r${REVISION} has no ${part}, which "r3f-particle-kit/webgpu" needs; update the kit, or use an earlier three`,
  )
}

/** Undefined on the WebGL 2 fallback, and until the renderer is initialised. */
export function deviceOf(renderer: WebGPURenderer): GPUDevice | undefined {
  const { device, isWebGLBackend } = backendOf(renderer)
  if (device === undefined && !isWebGLBackend) gone('renderer.backend.device')
  return device ?? undefined
}

/** Has three bind this buffer wherever a shader reads the attribute, and not make one of its own. */
export function attachBuffer(
  renderer: WebGPURenderer,
  attribute: StorageBufferAttribute,
  buffer: GPUBuffer,
): void {
  const record = backendOf(renderer).get?.(attribute) ?? gone('renderer.backend.get()')
  record.buffer = buffer
}
