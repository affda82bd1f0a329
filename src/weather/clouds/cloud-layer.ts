import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  type Material,
  Mesh,
  Object3D,
  ShaderMaterial,
  Vector3,
  Vector4,
  type Scene,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three'
import { admit, blank } from '../../render/copies.js'
import { drawSceneDepth } from '../../render/webgl/depth-pass.js'
import { SavedRenderState, viewportOf } from '../../render/webgl/saved-render-state.js'
import { BufferCache } from './buffers.js'
import { createNoiseTexture } from './noise-volume.js'
import type { CloudSettings } from './settings.js'
import { blendFragment, marchFragment, opaqueDepthFragment } from './shaders/passes.js'
import { bakedNoise } from './shaders/shape.js'
import { quadVertex } from './shaders/view.js'
import { CloudUniforms, gapTo, logDepthOf, setView, setWeather } from './uniforms.js'

const viewport = /* @__PURE__ */ new Vector4()
const eye = /* @__PURE__ */ new Vector3()
const wind = /* @__PURE__ */ new Vector3()

const isOpaque = ({ depthWrite, depthTest, transparent }: Material): boolean =>
  depthWrite && depthTest && !transparent

function createQuad(): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(12), 3))
    .setAttribute('uv', new BufferAttribute(new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]), 2))
    .setIndex([0, 1, 2, 0, 2, 3])
}

/** The quad that blends the clouds over the view. It marches them just before it is drawn, for that camera. */
export class CloudLayer extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly uniforms = new CloudUniforms()
  private readonly drift = new Vector3()
  private readonly buffers = new BufferCache()
  private readonly savedState = new SavedRenderState()
  private readonly marcher: Mesh<BufferGeometry, ShaderMaterial>
  private readonly depthMesh: Mesh<BufferGeometry, ShaderMaterial>

  /** `noise` is the GLSL that defines `noise(p)`. */
  constructor(
    private settings: CloudSettings,
    noise = bakedNoise,
  ) {
    super(createQuad())
    const { uniforms, geometry } = this
    const pass = (fragmentShader: string, options: ShaderMaterialParameters): ShaderMaterial =>
      new ShaderMaterial({
        uniforms,
        vertexShader: quadVertex,
        fragmentShader,
        precision: 'highp',
        ...options,
      })
    this.material = pass(blendFragment(noise), { transparent: true, depthWrite: false })
    this.marcher = new Mesh(geometry, pass(marchFragment(noise), { depthTest: false }))
    this.depthMesh = new Mesh(geometry, pass(opaqueDepthFragment, { transparent: true, colorWrite: false }))
    this.frustumCulled = this.marcher.frustumCulled = this.depthMesh.frustumCulled = false
    for (const mesh of [this, this.depthMesh]) {
      mesh.material.onBeforeRender = (_renderer, _scene, _camera, _geometry, object) => admit(object, mesh)
      mesh.material.clone = () => blank(new ShaderMaterial())
    }
    this.depthMesh.layers = this.layers
    this.add(this.depthMesh)
    uniforms.uNoise.value = createNoiseTexture()
  }

  configure(settings: CloudSettings): void {
    this.settings = settings
    if (settings.time !== undefined) this.drift.fromArray(settings.wind).multiplyScalar(settings.time)
  }

  /** Unless told otherwise, it is drawn before other transparent things, and after any layer farther from the camera. */
  updateRenderOrder(camera: Camera, renderOrder?: number): void {
    const gap = gapTo(this.settings, camera.getWorldPosition(eye).y)
    this.renderOrder = this.depthMesh.renderOrder = renderOrder ?? 1 / (1 + gap) - 2
    this.depthMesh.material.visible = this.material.visible
  }

  /** Moves the clouds with the wind for `delta` seconds. Returns whether the next frame will differ too. */
  advance(delta: number): boolean {
    if (this.settings.time !== undefined) return false
    this.drift.addScaledVector(wind.fromArray(this.settings.wind), delta)
    return wind.lengthSq() > 0
  }

  override onBeforeRender(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (scene.overrideMaterial) return
    const { uniforms, settings } = this
    admit(this, this)
    viewportOf(renderer, camera, viewport)
    const { depth, small } = this.buffers.get(viewport.z, viewport.w, settings.resolution)
    this.savedState.begin(renderer, camera)
    try {
      uniforms.uOccluded.value = drawSceneDepth(renderer, scene, camera, depth, isOpaque)
      uniforms.uSceneDepth.value = uniforms.uOccluded.value ? depth.depthTexture : null
      uniforms.uLogDepth.value = renderer.capabilities.logarithmicDepthBuffer ? logDepthOf(camera) : 0
      uniforms.uSize.value.set(depth.width, depth.height)
      uniforms.uSmallSize.value.set(small.width, small.height)
      uniforms.uSmall.value = small.texture
      setWeather(uniforms, settings)
      setView(uniforms, settings, camera, this.drift)
      renderer.setRenderTarget(small)
      renderer.render(this.marcher, camera)
    } finally {
      this.savedState.end(renderer, camera)
    }
  }

  /** There is one sky, so a copy is only a place. */
  override clone(): this {
    return new Object3D().copy(this, false) as this
  }

  /** Frees what it holds on the GPU. It can be drawn again afterwards. */
  override dispose(): void {
    this.buffers.dispose()
    this.geometry.dispose()
    this.uniforms.uNoise.value?.dispose()
    for (const { material } of [this, this.marcher, this.depthMesh]) material.dispose()
  }
}
