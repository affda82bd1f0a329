import { Box3, Vector3, type BufferAttribute } from 'three'
import { writeModel } from '../assets/model.js'
import type { LayerConfig } from '../layer/draft.js'
import { setStretch } from '../layer/stretch.js'
import { messageOf } from '../result.js'
import type { Fields } from './fields.js'
import type { Surface } from './material/surface.js'
import { readMesh } from './mesh.js'
import { isBuiltIn } from './project.js'
import { convertRotation } from './rotation.js'
import type { System } from './system.js'

export const [STRETCHED, FLAT, UPRIGHT, MESH, NONE] = [1, 2, 3, 4, 5]
const [VIEW, WORLD, LOCAL, TOWARD_CAMERA, VELOCITY] = [0, 1, 2, 3, 4]

type Facing = NonNullable<LayerConfig['facing']>

export function facingOf(fields: Fields, renderer: Fields): Facing {
  const mode = renderer.number('m_RenderMode')
  if (mode === STRETCHED) return 'velocity'
  if (mode === FLAT || mode === UPRIGHT) return mode === FLAT ? 'flat' : 'upright'
  if (mode === NONE) return 'camera'
  // Meshes had the system's axes before they had a choice.
  const alignment = renderer.number('m_RenderAlignment', mode === MESH ? LOCAL : VIEW)
  if (fields.module('ShapeModule')?.flag('alignToDirection')) return 'direction'
  if (alignment === VELOCITY) return mode === MESH ? 'velocity' : 'direction'
  return alignment === WORLD ? 'world' : alignment === LOCAL ? 'fixed' : mode === MESH ? 'view' : 'camera'
}

async function meshOf({ project, draft, renderer }: System): Promise<LayerConfig['geometry']> {
  const [reference, ...others] = ['', '1', '2', '3']
    .map((suffix) => renderer.get(`m_Mesh${suffix}`))
    .filter(({ fileId }) => fileId)
  const pivot = renderer.vector('m_Pivot')
  if (others.length > 0) draft.approximated('m_Mesh1', 'Every particle has the first mesh.')
  if (!reference) {
    draft.approximated('m_Mesh', 'It names no mesh, which a script may set, so it is hidden.')
    return void draft.set({ visible: false })
  }
  try {
    const type = ({ 10202: 'box', 10207: 'sphere' } as const)[Number(reference.fileId)]
    if (type && isBuiltIn(reference) && !pivot.some(Boolean)) return { type }
    const convert = async (): Promise<[Awaited<ReturnType<typeof writeModel>>, boolean?]> => {
      const { name, geometry, guessed } = await readMesh(project, reference)
      const size = new Box3()
        .setFromBufferAttribute(geometry.attributes.position as BufferAttribute)
        .getSize(new Vector3())
      return [
        await writeModel(name, geometry.translate(pivot[0] * size.x, pivot[1] * size.y, -pivot[2] * size.z)),
        guessed,
      ]
    }
    const [model, guessed] = await (reference.guid
      ? project.once(`mesh ${reference.guid} ${reference.fileId} ${pivot}`, convert)
      : convert())
    if (guessed) draft.approximated('m_Mesh', 'The model has several meshes, and the first is taken.')
    return { url: draft.use(model) }
  } catch (error) {
    draft.dropped('m_Mesh', `It is drawn as a quad, since ${messageOf(error)}.`)
  }
}

const SORTS = ['none', 'depth', 'age', 'age', 'depth'] as const
const OLDEST_IN_FRONT = 2

/** How each particle is shaped and turned. It comes after the picture, which a stretched quad turns. */
export async function convertRenderer(system: System, { side = 'double' }: Surface): Promise<void> {
  const { draft, fields, renderer } = system
  const mode = renderer.number('m_RenderMode')
  const facing = facingOf(fields, renderer)
  const [x, y, z] = renderer.vector('m_Pivot')
  const sheet = fields.module('UVModule')
  const flip = (axis: number): number =>
    Math.max(0, Math.min(1, renderer.vector('m_Flip')[axis] || (sheet?.number(`flip${'UV'[axis]}`) ?? 0)))
  const sort = renderer.number('m_SortMode')
  draft.set({
    facing,
    flip: [flip(0), flip(1)],
    sort: draft.config.blending === 'additive' ? undefined : SORTS[sort],
  })
  if (sort === OLDEST_IN_FRONT && draft.config.sort)
    draft.approximated('m_SortMode', 'The youngest are in front.')
  if (renderer.number('m_RenderAlignment') === TOWARD_CAMERA && (facing === 'camera' || facing === 'view'))
    draft.approximated('m_RenderAlignment', 'Particles face the picture plane, not the camera’s position.')
  if (renderer.flag('m_MaskInteraction')) draft.approximated('m_MaskInteraction', 'No sprite mask hides it.')

  if (mode === MESH) {
    const { lit = false, blending = 'normal' } = draft.config
    draft.set({ geometry: await meshOf(system), lit, side, depthWrite: blending !== 'normal' })
    if (renderer.vector('m_Flip').some(Boolean))
      draft.approximated('m_Flip', 'It mirrors the picture, not the mesh.')
    // The kit lays a mesh's +y along a direction, and Unity its +z.
    return convertRotation(system, true, facing === 'direction' || facing === 'velocity' ? Math.PI / 2 : 0)
  }
  if (renderer.number('m_MinParticleSize') > 0)
    draft.approximated('m_MinParticleSize', 'Far particles are not held to a least size on screen.')
  if (renderer.number('m_MaxParticleSize', 0.5) < 0.2)
    draft.approximated('m_MaxParticleSize', 'Near particles are not held to a greatest size on screen.')
  if (z) draft.approximated('m_Pivot', 'Its z is left out.')
  if (mode !== STRETCHED) {
    if (renderer.number('m_RenderAlignment') === VELOCITY && facing === 'direction')
      draft.approximated('m_RenderAlignment', 'Particles face the way that they moved at birth.')
    draft.set({ anchor: [0.5 - x, 0.5 - y] })
    return convertRotation(system, false)
  }
  const length = renderer.number('m_LengthScale', 2)
  const seconds = renderer.number('m_VelocityScale')
  setStretch(draft, length, seconds)
  if (length * seconds < 0)
    draft.approximated('m_VelocityScale', 'Speed makes a particle longer, not shorter.')
  if (x || y) {
    draft.set({ anchor: [0.5 - x, Number(length >= 0) - y / (Math.abs(length) || 1)] })
    draft.approximated('m_Pivot', 'It grows with the stretch.')
  }
  if (renderer.number('m_CameraVelocityScale'))
    draft.approximated('m_CameraVelocityScale', 'The camera’s own motion stretches nothing.')
  if (renderer.flag('m_FreeformStretching'))
    draft.approximated('m_FreeformStretching', 'It is stretched in the usual way.')
}
