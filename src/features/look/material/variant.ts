import {
  AdditiveBlending,
  CustomBlending,
  MultiplyBlending,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  SrcAlphaFactor,
  SubtractiveBlending,
  type Blending,
  type Material,
} from 'three'
import type { ResolvedConfig } from '../../../config/schema.js'
import { Defaults } from '../../../render/defaults.js'
import type { MaterialOverride } from '../../../render/feature.js'
import { variantOf } from '../../../render/three-internals.js'

const STATE_KEYS = [
  'side',
  'transparent',
  'depthTest',
  'depthWrite',
  'premultipliedAlpha',
  'blending',
  'blendSrc',
  'blendDst',
  'blendSrcAlpha',
  'blendDstAlpha',
] as const
type State = Pick<Material, (typeof STATE_KEYS)[number]>

const BLENDINGS: Partial<Record<ResolvedConfig['blending'], Blending>> = {
  additive: AdditiveBlending,
  multiply: MultiplyBlending,
  subtractive: SubtractiveBlending,
  screen: CustomBlending,
}

/** `WebGPURenderer` tells shaders apart by a material's own properties, so it has one for each that it follows. */
function forward(variant: Material, source: Material): void {
  for (const key of Object.keys(source) as (keyof Material)[]) {
    if (Object.hasOwn(variant, key)) continue
    const set = (value: unknown): void => void Object.defineProperty(variant, key, { value, writable: true })
    Object.defineProperty(variant, key, { get: () => source[key], set, enumerable: true, configurable: true })
  }
}

/** The material that the particles are drawn with. It reads the user's, and whatever is set on it stays on it. */
export class Variant implements MaterialOverride {
  readonly material: Material
  config?: ResolvedConfig
  /** What each renderer's code does about the user's changes, once a frame. `stale` is true when they need new shaders. */
  follow?: (stale: boolean) => void
  /** Whether the user's material ignores its own alpha. */
  opaque = false
  private version = -1
  private readonly state: Defaults<State>
  private readonly wanted = {} as Record<keyof State, unknown>

  constructor(readonly source: Material) {
    this.material = variantOf(source)
    let shown = true
    const set = (value: boolean): void => void (shown = value)
    Object.defineProperty(this.material, 'visible', {
      get: () => shown && source.visible,
      set,
      enumerable: true,
    })
    forward(this.material, source)
    this.state = new Defaults<State>(this.material, STATE_KEYS)
  }

  update(own: Material): void {
    const { source, material } = this
    const { side, premultipliedAlpha } = material
    const opaque = !source.transparent && source.blending === NormalBlending && !source.alphaToCoverage
    this.state.follow(this.findState(own, opaque))
    const stale =
      source.version !== this.version ||
      opaque !== this.opaque ||
      side !== material.side ||
      premultipliedAlpha !== material.premultipliedAlpha
    this.version = source.version
    this.opaque = opaque
    if (stale) material.needsUpdate = true
    this.follow?.(stale)
  }

  dispose(): void {
    this.material.dispose()
  }

  /** The user's state, but for what the config asks. Even an opaque material blends, since `emit` may give an opacity. */
  private findState(own: Material, opaque: boolean): State {
    const { source, wanted } = this
    const blending = BLENDINGS[this.config!.blending]
    for (let i = 0; i < STATE_KEYS.length; i++) wanted[STATE_KEYS[i]] = source[STATE_KEYS[i]]
    wanted.transparent ||= own.transparent
    wanted.depthTest &&= own.depthTest
    wanted.depthWrite &&= own.depthWrite
    if (blending === undefined && !opaque) return wanted as State
    wanted.premultipliedAlpha ||= blending !== undefined
    wanted.blending = blending ?? CustomBlending
    wanted.blendSrc = wanted.premultipliedAlpha ? OneFactor : SrcAlphaFactor
    wanted.blendDst = blending === CustomBlending ? OneMinusSrcColorFactor : OneMinusSrcAlphaFactor
    wanted.blendSrcAlpha = OneFactor
    wanted.blendDstAlpha = OneMinusSrcAlphaFactor
    return wanted as State
  }
}
