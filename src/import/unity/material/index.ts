import { WHITE, type Tint } from '../../layer/tint.js'
import { messageOf } from '../../result.js'
import type { Fields } from '../fields.js'
import { isBuiltIn, type Project } from '../project.js'
import type { System } from '../system.js'
import { builtInSurface, urpShaders, urpSurface } from './built-in.js'
import { guessSurface } from './guess.js'
import { novaShaders, novaSurface } from './nova.js'
import { Properties } from './properties.js'
import { blendingOf, type Shading, type Surface } from './surface.js'

export interface Material extends Surface {
  /** A higher one is drawn later. */
  queue: number
}

const TRANSPARENT = 3000
const OPAQUE = 2000

const DISC: Material = { disc: true, tint: WHITE, config: {}, queue: TRANSPARENT }
const PLAIN: Material = { ...DISC, disc: false }
const SOLID: Material = {
  ...PLAIN,
  config: { ...blendingOf('opaque'), lit: true },
  side: 'front',
  queue: OPAQUE,
}

const builtIn: Record<string, Material> = { 10301: DISC, 10302: SOLID, 10303: SOLID, 10308: DISC }

/** URP's defaults for particles, sprites and meshes. They lie in a package, which may not be among the files. */
const urpDefaults = new Map([
  ['e823cd5b5d27c0f4b8256e7c12ee3e6d', DISC],
  ['9dfc825aed78fcd4ba02077103263b40', PLAIN],
  ['a97c105638bdf8b4a8650670310a4cd3', PLAIN],
  ['31321ba15b8f8eb4c954353edc038b1d', SOLID],
])

const pipelineSurface = ({ shader: { guid } }: Properties): ((shading: Shading) => Surface) | undefined =>
  Object.hasOwn(novaShaders, guid) ? novaSurface : Object.hasOwn(urpShaders, guid) ? urpSurface : undefined

/** Without the project's settings it goes by the material: URP's projects are linear, and older ones mostly gamma. */
export async function isLinear(project: Project, renderer: Fields): Promise<boolean> {
  const reference = renderer
    .get('m_Materials')
    .list()
    .find(({ fileId }) => fileId)
  if (project.linear !== undefined || !reference || isBuiltIn(reference)) return project.linear ?? false
  return (
    urpDefaults.has(reference.guid) ||
    !!(await Properties.read(project, reference).then(pipelineSurface, () => false))
  )
}

/** The material that a renderer's slot names. One that cannot be read is noted, and drawn as the soft disc. */
export async function readMaterial(
  system: System,
  reference: Fields | undefined,
  particle: Tint,
): Promise<Material> {
  const { draft, project } = system
  if (!reference?.fileId) {
    draft.approximated(
      'material',
      'It has no material, which a script may set, so it is drawn as a soft disc.',
    )
    return DISC
  }
  if (urpDefaults.has(reference.guid) && !project.pathOf(reference.guid))
    return urpDefaults.get(reference.guid)!
  if (isBuiltIn(reference)) return builtIn[Number(reference.fileId)] ?? PLAIN
  let material: Properties
  try {
    material = await Properties.read(project, reference)
  } catch (error) {
    draft.dropped('material', `It is drawn as a soft disc, since ${messageOf(error)}.`)
    return DISC
  }
  const shading = { system, draft, material, particle, linear: system.linear }
  const known = pipelineSurface(material) ?? (isBuiltIn(material.shader) ? builtInSurface : undefined)
  const surface = known?.(shading) ?? guessSurface(shading)
  const queue =
    material.queue >= 0 ? material.queue : surface.config.blending === 'cutout' ? OPAQUE : TRANSPARENT
  return { ...surface, queue }
}
