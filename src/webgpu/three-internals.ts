// Every use of what three does not make public. test/webgpu/three-internals.test.tsx pins each.
import {
  BufferAttribute,
  REVISION,
  type InstancedBufferAttribute,
  type InstancedMesh,
  type Material,
  type Node,
  type NodeBuilder,
  type StorageBufferAttribute,
  type WebGPURenderer,
} from 'three/webgpu'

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

/** Has three draw the mesh without instance matrices: it applies them only if they are an instanced attribute. */
export function ignoreInstanceMatrices(mesh: InstancedMesh): void {
  mesh.instanceMatrix = new BufferAttribute(new Float32Array(), 16) as InstancedBufferAttribute
}

interface Counted {
  usedTimes: number
}

interface Pipeline extends Counted {
  vertexProgram?: Counted & { code: string }
  fragmentProgram?: Counted
}

/** More than a game has at hand. */
const MAX_KEPT_PIPELINES = 128
const keptPipelines = /* @__PURE__ */ new WeakMap<object, Set<Pipeline>>()

/** Keeps the pipelines whose vertex shader mentions `word` past their last mesh, with which three would delete them. */
export function keepPipelines(renderer: WebGPURenderer, word: string): void {
  const { _pipelines: pipelines } = renderer as unknown as {
    _pipelines?: { caches?: Map<string, Pipeline> } | null
  }
  if (pipelines === null) return
  const caches = pipelines?.caches ?? gone('renderer._pipelines.caches')
  const kept = keptPipelines.get(caches) ?? new Set()
  keptPipelines.set(caches, kept)
  for (const pipeline of caches.values()) {
    const { vertexProgram, fragmentProgram } = pipeline
    if (kept.size === MAX_KEPT_PIPELINES || kept.has(pipeline) || !vertexProgram?.code.includes(word))
      continue
    kept.add(pipeline)
    for (const part of [pipeline, vertexProgram, fragmentProgram!]) part.usedTimes++
  }
}

/** Whether a scene's `overrideMaterial` is the one with which three draws a shadow map. */
export const isShadowPass = (override: Material | null): boolean =>
  !!override && 'isShadowPassMaterial' in override

/** The scene's fog or its environment, as a material that is being built is to take it; null where there is none. */
export function sceneNode(builder: NodeBuilder, name: 'fogNode' | 'environmentNode'): Node<'vec4'> | null {
  if (!(name in builder)) gone(`NodeBuilder.${name}`)
  return (builder as unknown as Record<string, Node<'vec4'> | null>)[name]
}

interface GatheredLight {
  irradiance: Node<'vec3'>
  /** Only older threes keep the environment's light apart. */
  iblIrradiance?: Node<'vec3'>
  reflectedLight: { indirectDiffuse: Node<'vec3'> }
}

/** What three's lights have filled in by the time of `LightingModel.indirect`. */
export function gatheredLight(builder: NodeBuilder): GatheredLight {
  const light = builder.context as GatheredLight
  return light.irradiance && light.reflectedLight ? light : gone('irradiance in NodeBuilder.context')
}
