import { Euler, MathUtils, Matrix3, Quaternion, Vector3 } from 'three'
import type { Vec3 } from '../../values/numbers.js'
import type { Shape } from '../layer/draft.js'
import { byAxis, matrixOf, turnWidths } from '../layer/frame.js'
import { pointsOn } from '../layer/mesh-points.js'
import { ABOUT_Z, placeShape } from '../layer/place-shape.js'
import { isZero, mean, varies } from '../layer/signal.js'
import { messageOf } from '../result.js'
import type { Fields } from './fields.js'
import { readMesh } from './mesh.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

const SHELLS = [1, 3, 7, 9, 11]
const MESHES = [6, 13, 14]
const MESH_FILTER = 33

const share = (value: number): number => Math.max(0, Math.min(1, value))

/** `radius` and `arc` are records in newer files. */
const valueOf = (part: Fields, fallback: number): number => part.number('value', part.value(fallback))

function readOrder(
  { draft }: System,
  part: Fields,
): Pick<Extract<Shape, { type: 'disc' }>, 'order' | 'sweepRate'> {
  const order = (['random', 'sweep', 'pingPong', 'even'] as const)[part.number('mode')]
  if (part.number('spread') > 0) draft.approximated('ShapeModule.spread', 'Places do not snap to its steps.')
  if (order !== 'sweep' && order !== 'pingPong') return { order }
  const speed = readCurve(part.get('speed'), 1)
  if (varies(speed)) draft.approximated('ShapeModule.speed', 'Its curve is played as its mean.')
  return { order, sweepRate: mean(speed) }
}

function analyticShape(system: System, module: Fields, type: number, size: Vec3): Shape | undefined {
  const radius = Math.abs(valueOf(module.get('radius'), 1))
  const round = (): object => ({
    // Unity keeps a radius above 0.0001.
    radius: radius < 2e-4 ? 0 : radius,
    thickness: SHELLS.includes(type)
      ? 0
      : share(module.number('radiusThickness', 1)) === 1
        ? undefined
        : share(module.number('radiusThickness')),
    arc:
      valueOf(module.get('arc'), 360) < 360
        ? MathUtils.degToRad(Math.max(0, valueOf(module.get('arc'), 0)))
        : undefined,
    ...readOrder(system, module.get('arc')),
  })
  const angle = MathUtils.degToRad(Math.max(0, Math.min(90, module.number('angle', 25))))
  switch (type) {
    case 0:
    case 1:
      return { type: 'sphere', ...round() }
    case 2:
    case 3:
      return { type: 'hemisphere', ...round() }
    case 4:
    case 7:
      return { type: 'cone', angle, fan: angle > 0, ...round() }
    case 8:
    case 9:
      return { type: 'cone', angle, fan: angle > 0, length: Math.abs(module.number('length', 5)), ...round() }
    case 10:
    case 11:
      return { type: 'disc', direction: 'outward', ...round() }
    case 17:
      return { type: 'torus', tube: Math.abs(module.number('donutRadius', 0.2)), ...round() }
    case 12:
      return {
        type: 'line',
        from: [-radius, 0, 0],
        to: [radius, 0, 0],
        ...readOrder(system, module.get('radius')),
      }
    case 5:
    case 15:
    case 16:
      if (type === 15 && !isZero(system.speed))
        system.draft.approximated(
          'ShapeModule.type',
          'Particles leave each face along its normal, not along z.',
        )
      if (type !== 5 && module.vector('boxThickness').some(Boolean))
        system.draft.approximated('ShapeModule.boxThickness', 'The shell has no thickness.')
      return { type: 'box', size, surface: type === 15, edges: type === 16 }
    case 18:
      return { type: 'box', size: [size[0], 0, size[2]] }
  }
}

/** The mesh of the shape itself, or of the renderer that it names. */
function meshReference({ tree }: System, module: Fields, type: number): Fields {
  const renderer = module.get(type === 13 ? 'm_MeshRenderer' : 'm_SkinnedMeshRenderer').target
  const filter =
    type === 13 ? tree.nodeOf(renderer)?.components.find(({ classId }) => classId === MESH_FILTER) : renderer
  return (type === 6 ? module : (filter?.fields ?? module.get())).get('m_Mesh')
}

async function meshShape(system: System, module: Fields, type: number): Promise<Shape | undefined> {
  const { draft, project } = system
  const reference = meshReference(system, module, type)
  if (!reference.fileId)
    return void draft.approximated(
      'ShapeModule.m_Mesh',
      'It names no mesh, which a script may set, so particles start at one point.',
    )
  if (type !== 6)
    draft.approximated('ShapeModule.type', 'The mesh lies where the system is, in its resting pose.')
  try {
    const { geometry } = await readMesh(project, reference)
    if (geometry.attributes.color && module.flag('m_UseMeshColors'))
      draft.approximated('ShapeModule.m_UseMeshColors', 'The mesh’s colours do not tint the particles.')
    if (module.flag('m_UseMeshMaterialIndex'))
      draft.approximated('ShapeModule.m_UseMeshMaterialIndex', 'Particles start on every part of the mesh.')
    // Before shapes had a transform, a mesh had a scale of its own.
    const scale = module.number('m_MeshScale', 1)
    const { shape, whole } = pointsOn(
      geometry.scale(scale, scale, scale),
      module.number('placementMode'),
      module.number('m_MeshNormalOffset'),
    )
    if (!whole)
      draft.approximated('ShapeModule.m_Mesh', 'Particles start at fixed places spread over the mesh.')
    return { ...shape, ...readOrder(system, module.get('m_MeshSpawn')) } as Shape
  } catch (error) {
    draft.dropped('ShapeModule.m_Mesh', `Particles start at one point, since ${messageOf(error)}.`)
  }
}

/** `stretch` is the scale that applies to birth positions alone, along the system's own axes. */
export async function convertShape(system: System, stretch: Vec3): Promise<void> {
  const { draft, fields, frame, speed } = system
  const module = fields.module('ShapeModule')
  const nozzle: Shape = { type: 'cone', angle: 0 }
  if (!module) {
    if (!isZero(speed))
      draft.set({ shape: placeShape(nozzle, { turn: frame.turn.clone().multiply(ABOUT_Z) }) })
    return
  }
  const type = module.number('type', 4)
  const isBox = [5, 15, 16, 18].includes(type)
  const [x, y, z] = module.vector('m_Rotation').map(MathUtils.degToRad)
  const rotation = matrixOf(new Quaternion().setFromEuler(new Euler(x, y, z, 'YXZ')))
  const own =
    module.has('m_Scale') || !isBox
      ? module.vector('m_Scale', 1)
      : byAxis((i) => module.number(`box${'XYZ'[i]}`, 1))
  const outer = turnWidths(rotation.clone().transpose(), stretch)
  // From the kit's axes of the shape to Unity's. An edge emits along y as a line does, and a mesh is in three's axes.
  const axes =
    type === 12 ? new Matrix3() : MESHES.includes(type) ? new Matrix3(1, 0, 0, 0, 1, 0, 0, 0, -1) : ABOUT_Z
  const scale = turnWidths(
    axes.clone().transpose(),
    byAxis((i) => own[i] * outer[i]),
  )

  let shape = MESHES.includes(type)
    ? await meshShape(system, module, type)
    : analyticShape(
        system,
        module,
        type,
        byAxis((i) => Math.abs(scale[i])),
      )
  if (!shape && !MESHES.includes(type)) {
    draft.approximated('ShapeModule.type', 'A sprite’s outline is played as a square of one unit.')
    shape = { type: 'box', size: [1, 0, 1] }
  }
  const outward = share(module.number('sphericalDirectionAmount'))
  if (outward % 1) draft.approximated('ShapeModule.sphericalDirectionAmount', 'It is rounded to 0 or 1.')
  if (module.get('m_Texture').fileId)
    draft.dropped('ShapeModule.m_Texture', 'A picture does not tint or clip births.')
  shape = {
    ...(shape ?? nozzle),
    ...(outward >= 0.5 && { direction: 'outward' }),
    randomDirection: share(module.get('randomDirectionAmount', 'randomDirection').value()),
    randomPosition: Math.abs(module.number('randomPositionAmount')) || undefined,
  }
  draft.set({
    shape: placeShape(shape, {
      turn: frame.turn.clone().multiply(rotation).multiply(axes),
      scale: isBox ? undefined : scale,
      position: new Vector3(...module.vector('m_Position'))
        .multiply(new Vector3(...stretch))
        .applyMatrix3(frame.turn),
    }),
  })
}
