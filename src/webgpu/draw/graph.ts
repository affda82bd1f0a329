import {
  cameraFar,
  cameraNear,
  cameraViewMatrix,
  cameraWorldMatrix,
  dot,
  faceDirection,
  float,
  Fn,
  modelViewMatrix,
  modelWorldMatrixInverse,
  screenCoordinate,
  select,
  varyingProperty,
  vec2,
  vec3,
  vec4,
  viewportLinearDepth,
} from 'three/tsl'
import type { Texture } from 'three/webgpu'
import { DEATH_MARGIN } from '../../simulation/pool/layout.js'
import type { Bool, Float, Vec2, Vec3, Vec4 } from '../../tsl/types.js'
import { drawingUniforms } from './drawing.js'
import type { Features } from './features.js'
import { turnPage } from './flipbook.js'
import { applyCurves, readCurves, readParticle, type ParticleNodes } from './particle.js'
import { moved, placeMesh, placeQuad, turned, unit } from './placement.js'
import { placeRibbon } from './ribbon.js'
import { disc, sprite } from './surface.js'

/** TSL added to the material. Keep the object's identity steady: a new one compiles a new shader. */
export interface NodeExtension {
  /** May assign to the particle's `position`, `velocity`, `color`, `size` and `angle`, before it is placed. */
  vertex?(particle: ParticleNodes): void
  /** Returns the linear colour and opacity at `uv`, before lights, fades and fog. */
  fragment?(color: Vec4, uv: Vec2): Vec4
}

/** The nodes of a particle material. */
export interface Graph {
  /** In the mesh's frame, which is what three's shadows and lights work from. */
  position: Vec3
  /** In view space, which holds even when the mesh is scaled to nothing. */
  place: Vec3
  normal: Vec3
  /** The colour, and what the fades multiply its alpha by. A shadow does without those. */
  surface: Vec4
  opacity: Float
  /** Which fragments go into a shadow map. It holds one depth, so opacity is dithered, for its filter to smooth. */
  casts: Bool
}

const placers = { quad: placeQuad, mesh: placeMesh, trail: placeRibbon }
const NO_EXTENSION: NodeExtension = {}
const graphs = /* @__PURE__ */ new WeakMap<NodeExtension, Map<string, Graph>>()

function buildGraph(features: Features, extension: NodeExtension, sheet?: Texture): Graph {
  const uniforms = drawingUniforms()
  const config = uniforms.on(({ field }) => field.config)
  const passed = {
    color: varyingProperty('vec4', 'vKitColor'),
    uv: varyingProperty('vec2', 'vKitUv'),
    place: varyingProperty('vec3', 'vKitPlace'),
    normal: varyingProperty('vec3', 'vKitNormal'),
    cells: varyingProperty('vec4', 'vKitCells'),
    blend: varyingProperty('float', 'vKitBlend'),
  }

  const position = Fn(() => {
    const particle = readParticle(uniforms, features)
    const curves = features.curved ? readCurves(uniforms) : undefined
    if (curves) applyCurves(particle, curves)
    extension.vertex?.(particle)
    const toView = features.local ? modelViewMatrix : cameraViewMatrix
    const [x, y, z] = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((axis) =>
      turned(toView, axis).length(),
    )
    const scale = x.add(y).add(z).div(3).toConst()
    const placed = placers[features.body](particle, { uniforms, features, toView, scale, curves })
    passed.uv.assign(placed.uv)
    passed.color.assign(vec4(particle.color.xyz.mul(config.float((it) => it.intensity)), particle.color.w))
    if (features.lit) passed.normal.assign(unit(placed.normal, vec3(0, 0, 1)))
    if (features.flipbook) {
      const [cells, blend] = turnPage(
        uniforms.on(({ look }) => look.flipbook!),
        particle,
        features.flipbook.overLife,
      )
      passed.cells.assign(cells)
      passed.blend.assign(blend)
    }
    // The dead shrink to one point behind the camera, where they cost no fragments.
    const dead = particle.age.add(DEATH_MARGIN).greaterThanEqual(particle.lifetime)
    const place = placed.place.toConst()
    passed.place.assign(features.motion === 'stream' ? place : select(dead, vec3(0, 0, 1), place))
    return moved(modelWorldMatrixInverse, moved(cameraWorldMatrix, passed.place))
  })()

  const surface = Fn(() => {
    const shape = sheet ? sprite(uniforms, features, sheet, passed) : disc(uniforms, features, passed.uv)
    const color = passed.color.mul(shape).toVar()
    return extension.fragment?.(color, passed.uv) ?? color
  })()

  const opacity = Fn(() => {
    const distance = passed.place.z.negate().sub(cameraNear)
    const fade = (gap: Float, over: Float): Float => gap.div(over).clamp()
    const behind = viewportLinearDepth.mul(cameraFar.sub(cameraNear)).sub(distance)
    const fades = [
      features.depthFade &&
        fade(
          behind,
          config.float((it) => it.depthFade),
        ),
      features.nearFade &&
        fade(
          distance,
          config.float((it) => it.nearFade ?? it.depthFade),
        ),
    ]
    return fades.reduce<Float>((all, each) => (each ? all.mul(each) : all), float(1))
  })()

  const normal = passed.normal.normalize()
  const dither = dot(screenCoordinate.xy, vec2(0.06711056, 0.00583715)).fract().mul(52.9829189).fract()
  return {
    position,
    place: passed.place,
    normal: features.body === 'mesh' ? normal.mul(faceDirection) : normal,
    surface,
    opacity,
    casts: surface.w.greaterThan(dither),
  }
}

/** Fields with the same features get the same nodes, so three builds their shader once. */
export function graphFor(features: Features, sheet?: Texture, extension = NO_EXTENSION): Graph {
  const known = graphs.get(extension) ?? new Map<string, Graph>()
  const key = JSON.stringify(features)
  graphs.set(extension, known)
  if (!known.has(key)) known.set(key, buildGraph(features, extension, features.sheet && sheet))
  return known.get(key)!
}
