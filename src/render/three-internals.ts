// Every use of what three's core and WebGLRenderer do not make public. test/browser/look/three-internals.test.tsx
// pins each.
import {
  InstancedMesh,
  Material,
  REVISION,
  ShaderMaterial,
  type BufferGeometry,
  type IUniform,
  type Texture,
  type WebGLRenderer,
} from 'three'

function gone(part: string): never {
  throw new Error(
    `r3f-particle-kit: three r${REVISION} has no ${part}, which the kit needs; update the kit, or use an earlier three`,
  )
}

/** An `InstancedMesh` made with 0 instances. three draws `count` of them all the same, and uploads no matrices. */
export class MatrixlessMesh<Of extends Material> extends InstancedMesh<BufferGeometry, Of> {
  constructor(geometry: BufferGeometry, material: Of) {
    super(geometry, material, 0)
  }
}

/** While its `lights` is set, three hands it `scene.environment`, which it does only for its own lit materials. */
export class EnvironmentMaterial extends ShaderMaterial {
  envMap = null

  get isMeshLambertMaterial(): boolean {
    return this.lights
  }
}

/** Stops three from emptying `updateRanges` after each upload, so that a frame need not allocate them again. */
export function keepUpdateRanges(target: { clearUpdateRanges(): void }): void {
  if (!target.clearUpdateRanges) gone('clearUpdateRanges()')
  target.clearUpdateRanges = () => {}
}

/** A material that follows all the properties of another, but that three compiles, and disposes of, apart from it. */
export function variantOf(material: Material): Material {
  const { id, uuid } = new Material() as Material & { id: number }
  const variant = Object.create(material, { id: { value: id } }) as Material
  return Object.assign(variant, { uuid, version: 0, _listeners: undefined })
}

/** The uniforms of the program that three last made for a material, with all that its `onBeforeCompile` added. */
export const uniformsOf = (
  renderer: WebGLRenderer,
  material: Material,
): Record<string, IUniform> | undefined =>
  (contextOf(renderer).get(material) as { uniforms?: Record<string, IUniform> }).uniforms

/** Whether a draw with a material that has been compiled would not have to wait for the driver. */
export const isLinked = (renderer: WebGLRenderer, material: Material): boolean =>
  (
    contextOf(renderer).get(material) as { currentProgram?: { isReady(): boolean } }
  ).currentProgram?.isReady() ?? true

/** In a material's `onBeforeRender`: leaves out that draw, before three has so much as looked at its program. */
export function skipNextDraw(renderer: WebGLRenderer): void {
  const { renderBufferDirect } = renderer
  renderer.renderBufferDirect = () => void (renderer.renderBufferDirect = renderBufferDirect)
}

/** The name for an attribute that `GLTFExporter` is to leave out, as it does any that starts like a morph target's. */
export const unexported = (name: string): string => `morph_${name}`

/** Whether the renderer has a texture on the GPU; not before it is first used, nor after a lost context. */
export const isUploaded = (renderer: WebGLRenderer, texture: Texture): boolean =>
  contextOf(renderer).has(texture)

/** An object that is replaced when a lost context is restored: three's table of what it has made on the GPU. */
export const contextOf = (renderer: WebGLRenderer): WebGLRenderer['properties'] =>
  renderer.properties ?? gone('renderer.properties')

/**
 * Binds a texture that three has made, ready for `texSubImage2D`. three's own upload needs a copy of the whole
 * texture on the CPU, and sets every parameter again, which takes several times as long as a frame's births do to send.
 */
export function bindForUpload(renderer: WebGLRenderer, texture: Texture): WebGL2RenderingContext {
  const gl = renderer.getContext() as WebGL2RenderingContext
  const { __webglTexture: made } = contextOf(renderer).get(texture) as { __webglTexture?: WebGLTexture }
  if (made === undefined) gone('__webglTexture')
  // Newer threes keep a record of these settings, and older ones set them before each upload.
  const settings = 'pixelStorei' in renderer.state ? (renderer.state as unknown as typeof gl) : gl
  settings.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false)
  settings.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
  renderer.state.bindTexture(gl.TEXTURE_2D, made)
  return gl
}

/** Clears the target's depth, whatever the last material left the depth mask at. */
export function clearDepth(renderer: WebGLRenderer): void {
  buffersOf(renderer).depth.setMask(true)
  renderer.clearDepth()
}

/** Stops every material from writing colour, or lets them again. */
export function blockColor(renderer: WebGLRenderer, blocked: boolean): void {
  const { color } = buffersOf(renderer)
  color.setLocked(false)
  color.setMask(!blocked)
  color.setLocked(blocked)
}

const buffersOf = ({ state }: WebGLRenderer): typeof state.buffers =>
  state.buffers ?? gone('renderer.state.buffers')
