import {
  cameraViewMatrix,
  cameraWorldMatrix,
  dot,
  float,
  Fn,
  If,
  modelViewMatrix,
  modelWorldMatrixInverse,
  normalLocal,
  property,
  screenCoordinate,
  select,
  sRGBTransferEOTF,
  varyingProperty,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { Texture } from 'three/webgpu'
import { DEATH_MARGIN } from '../../simulation/pool/attributes.js'
import { ENDLESS, type Float, type Mat4, type Vec2, type Vec3, type Vec4 } from '../../tsl/types.js'
import type { Graph, MaterialNodes, NodeLook } from './node-look.js'
import { readParticle, type ParticleNodes } from './particle.js'
import { transformDirection, transformPoint } from './placing.js'
import { ShaderInputs, vertexUv, type ShaderVariant } from './shader-inputs.js'

/** TSL added to the material. Keep the object's identity steady: a new one compiles a new shader. */
export interface NodeExtension {
  /** May assign to the particle's `position`, `velocity`, `color`, `size` and `angle`, before it is placed. */
  vertex?(particle: ParticleNodes): void
  /** Returns the linear colour and opacity at `uv`, before lights, fades and fog. */
  fragment?(color: Vec4, uv: Vec2): Vec4
}

const NO_EXTENSION: NodeExtension = {}
const graphs = /* @__PURE__ */ new WeakMap<NodeExtension, Map<string, Graph>>()

const vertexColor = /* @__PURE__ */ varyingProperty('vec4', 'vKitColor')
const place = /* @__PURE__ */ varyingProperty('vec3', 'vKitPlace')
const cover = /* @__PURE__ */ property('float', 'kitCover')

function vertexStage(looks: NodeLook[], inputs: ShaderInputs, extension: NodeExtension): Vec3 {
  const { flags } = inputs
  const own = flags.OWN_INSTANCES ? looks.findLast((look) => look.instance)!.instance!(inputs) : undefined
  const particle = readParticle(inputs, own)
  for (const look of looks) look.displace?.(particle, inputs)
  for (const look of looks) look.spin?.(particle, inputs)
  if (looks.some((look) => look.spin))
    particle.angle.assign(particle.startAngle.add(particle.spin.mul(particle.turned)).mod(2 * Math.PI))
  if (flags.CURVES) {
    // A life with no end takes no curve.
    If(particle.lifetime.lessThan(ENDLESS / 2), () => {
      particle.color.mulAssign(inputs.curve('kitColorOverLife', particle.life))
      particle.size.mulAssign(inputs.curve('kitSizeOverLife', particle.life).x)
    })
  }
  for (const look of looks) look.particle?.(particle, inputs)
  extension.vertex?.(particle)
  for (const look of looks) look.frame?.(particle, inputs)
  const size = vec3(particle.size).toVar()
  for (const look of looks) look.size?.(size, particle, inputs)
  const toView = looks.reduce<Mat4>(
    (before, look) => look.view?.(before, particle, inputs) ?? before,
    flags.LOCAL ? modelViewMatrix : cameraViewMatrix,
  )
  const axes = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)]
  const [x, y, z] = axes.map((axis) => transformDirection(toView, axis).length())
  const scale = x.add(y).add(z).div(3).toConst()
  const placing = { size, toView, scale }
  for (const look of looks) look.axes?.(placing, particle, inputs)
  const placed = looks.findLast((look) => look.placement)!.placement!(particle, placing, inputs)
  vertexColor.assign(vec4(particle.color.xyz.mul(inputs.float('kitIntensity')), particle.color.w))
  placed.centre ??= transformPoint(toView, particle.position)
  for (const look of looks) look.vertex?.(particle, placed, inputs)
  vertexUv.assign(placed.uv)
  // For a material that overrides this one.
  if (flags.MESH) normalLocal.assign(vec4(placed.normal, 0).mul(modelViewMatrix).xyz)
  // The dead shrink to one point behind the camera, where they cost no fragments.
  const dead = particle.age.add(DEATH_MARGIN).greaterThanEqual(particle.lifetime)
  const living = placed.place.toConst()
  place.assign(flags.PACKED ? living : select(dead, vec3(0, 0, 1), living))
  return transformPoint(modelWorldMatrixInverse, transformPoint(cameraWorldMatrix, place))
}

/** Linear colour and straight alpha. */
function texelAt(uv: Vec2, looks: NodeLook[], inputs: ShaderInputs): Vec4 {
  const { flags } = inputs
  if (!flags.SPRITE) return vec4(1, 1, 1, looks.findLast((look) => look.shape)?.shape!(uv, inputs) ?? 1)
  const own = looks.findLast((look) => look.texel)?.texel!(uv, inputs)
  const texel = (own ?? inputs.texture('kitMap').sample(uv)).toConst()
  const straight = flags.MAP_PREMULTIPLIED ? texel.xyz.div(texel.w.max(1e-4)) : texel.xyz
  return vec4(flags.MAP_ENCODED ? (sRGBTransferEOTF(straight) as Vec3) : straight, texel.w)
}

function colorStage(looks: NodeLook[], inputs: ShaderInputs, extension: NodeExtension): Vec4 {
  const uv = looks.reduce<Vec2>((at, look) => look.uv?.(at, inputs) ?? at, vertexUv)
  const texel = looks
    .reduce<Vec4>(
      (before, look) => look.picture?.(before.toConst(), inputs) ?? before,
      texelAt(uv, looks, inputs),
    )
    .toVar()
  if (inputs.flags.MAP_RAW) {
    cover.assign(texel.w)
    texel.w.assign(1)
  }
  const color = looks.reduce<Vec4>(
    (before, look) => look.color?.(before, uv, inputs).toVar() ?? before,
    vertexColor.mul(texel).toVar(),
  )
  return extension.fragment?.(color, vertexUv) ?? color
}

function buildGraph(looks: NodeLook[], inputs: ShaderInputs, extension: NodeExtension): Graph {
  const color = Fn(() => colorStage(looks, inputs, extension))()
  const fades = (): Float =>
    looks.reduce<Float>((all, { fade }) => (fade ? all.mul(fade(place, inputs)) : all), float(1))
  const dither = dot(screenCoordinate.xy, vec2(0.06711056, 0.00583715)).fract().mul(52.9829189).fract()
  const { MAP_RAW, CUTOUT } = inputs.flags
  const cutoff = CUTOUT ? inputs.float('kitAlphaTest') : undefined
  const alpha = MAP_RAW ? color.w.mul(cover) : color.w
  return {
    flags: inputs.flags,
    position: Fn(() => vertexStage(looks, inputs, extension))(),
    place,
    color,
    opacity: Fn(fades)(),
    cover: MAP_RAW ? cover : undefined,
    cutoff,
    casts: cutoff ? alpha.greaterThanEqual(cutoff) : alpha.greaterThan(dither),
    ...(Object.assign({}, ...looks.map((look) => look.material?.(inputs))) as MaterialNodes),
  }
}

/** What three writes into a shader about a texture. */
const samplingOf = (map: Texture): unknown[] => [
  map.type,
  map.minFilter,
  map.magFilter,
  map.wrapS,
  map.wrapT,
  map.colorSpace,
  'isVideoTexture' in map,
]

/** Fields that look alike get the same nodes, so three builds their shader once. `looks` is by the feature's name. */
export function graphFor(
  looks: Record<string, NodeLook>,
  variant: ShaderVariant,
  textures: Record<string, Texture>,
  extension = NO_EXTENSION,
): Graph {
  const known = graphs.get(extension) ?? new Map<string, Graph>()
  const key = JSON.stringify([Object.keys(looks), variant, Object.values(textures).map(samplingOf)])
  graphs.set(extension, known)
  if (!known.has(key))
    known.set(key, buildGraph(Object.values(looks), new ShaderInputs(variant, textures), extension))
  return known.get(key)!
}
