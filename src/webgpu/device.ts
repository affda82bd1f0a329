import { LinearSRGBColorSpace, NoToneMapping, REVISION, type WebGPURenderer } from 'three/webgpu'
import { deviceOf } from './three-internals.js'

/** The most bytes that a device can bind in one buffer, and the name of the limit that says so. */
export function bufferLimit({ limits }: GPUDevice): [bytes: number, name: keyof GPUSupportedLimits] {
  const name =
    limits.maxBufferSize < limits.maxStorageBufferBindingSize
      ? 'maxBufferSize'
      : 'maxStorageBufferBindingSize'
  return [limits[name], name]
}

/** The longest side of a texture. */
export function textureLimit(renderer: WebGPURenderer): number {
  const gl = renderer.getContext() as unknown as WebGL2RenderingContext
  return deviceOf(renderer)?.limits.maxTextureDimension2D ?? (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number)
}

export const adviceToRaise = (name: string, bytes: number): string =>
  `ask the renderer for requiredLimits: { ${name}: ${bytes} }`

/** With no output pass, the fallback draws straight to the canvas, whose depth three cannot copy. */
export const hidesDepth = (renderer: WebGPURenderer): boolean =>
  !deviceOf(renderer) &&
  renderer.toneMapping === NoToneMapping &&
  renderer.outputColorSpace === LinearSRGBColorSpace

/** Before this, three keeps a shader bound to the first storage buffer that it was given. */
const MIN_REVISION = 186
/** What a material reads: the records, the motion or the stream, and the trails or the extra values. */
const VERTEX_BUFFERS = 3

/** Why a material cannot read storage buffers on this renderer; undefined if it can. */
export function whyNoStorage(renderer: WebGPURenderer): string | undefined {
  const limits: (GPUSupportedLimits & { maxStorageBuffersInVertexStage?: number }) | undefined =
    deviceOf(renderer)?.limits
  if (!limits) return 'this renderer is on its WebGL 2 fallback, which has no storage buffers'
  if (parseInt(REVISION) < MIN_REVISION) return `it needs three 0.${MIN_REVISION} or later`
  // A device in compatibility mode may have none.
  if ((limits.maxStorageBuffersInVertexStage ?? VERTEX_BUFFERS) < VERTEX_BUFFERS)
    return `the device's maxStorageBuffersInVertexStage is below ${VERTEX_BUFFERS}`
  return undefined
}

const losses = new WeakMap<WebGPURenderer, { error?: Error; listeners: Set<(error: Error) => void> }>()

/** Calls back when the renderer loses its device, or at once if it has. Returns what stops that. */
export function onDeviceLost(renderer: WebGPURenderer, listener: (error: Error) => void): () => void {
  const loss = losses.get(renderer) ?? { listeners: new Set() }
  if (!losses.has(renderer)) {
    losses.set(renderer, loss)
    const lose = (cause: string): void => {
      const error = (loss.error = new Error(
        `r3f-particle-kit: the GPU device was lost (${cause}); mount a new <Canvas> to draw again`,
      ))
      loss.listeners.forEach((each) => each(error))
    }
    void deviceOf(renderer)?.lost.then(({ message, reason }) => lose(message || reason))
    renderer.domElement.addEventListener('webglcontextlost', () => lose('the WebGL context is gone'))
  }
  if (loss.error) listener(loss.error)
  loss.listeners.add(listener)
  return () => void loss.listeners.delete(listener)
}
