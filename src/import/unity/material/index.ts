import { WHITE, type Tint } from '../../layer/tint.js'
import { messageOf } from '../../result.js'
import type { Fields } from '../fields.js'
import { isBuiltIn } from '../project.js'
import type { System } from '../system.js'
import { builtInSurface, urpShaders, urpSurface } from './built-in.js'
import { guessSurface } from './guess.js'
import { novaShaders, novaSurface } from './nova.js'
import { Properties } from './properties.js'
import { blendingOf, type Surface } from './surface.js'

export interface Material extends Surface {
  /** A higher one is drawn later. */
  queue: number
  /** Whether the project's colour space is linear. */
  linear: boolean
}

const TRANSPARENT = 3000
const OPAQUE = 2000
/** What a new particle system has in URP. It lies in a package, outside the project's own files. */
const URP_PARTICLES_UNLIT = 'e823cd5b5d27c0f4b8256e7c12ee3e6d'
const DISCS = ['10301', '10308']
const SOLIDS = ['10302', '10303']

/** The material that a renderer's slot names. One that cannot be read is noted, and drawn as the soft disc. */
export async function readMaterial(
  system: System,
  reference: Fields | undefined,
  particle: Tint,
): Promise<Material> {
  const { draft, project } = system
  const disc: Material = {
    disc: true,
    tint: WHITE,
    config: {},
    queue: TRANSPARENT,
    linear: project.linear ?? false,
  }
  if (!reference?.fileId) {
    draft.approximated(
      'material',
      'It has no material, which a script may set, so it is drawn as a soft disc.',
    )
    return disc
  }
  if (reference.guid === URP_PARTICLES_UNLIT && !project.pathOf(reference.guid)) return disc
  if (isBuiltIn(reference)) {
    if (SOLIDS.includes(reference.fileId))
      return { ...disc, disc: false, config: { ...blendingOf('opaque'), lit: true }, queue: OPAQUE }
    return { ...disc, disc: DISCS.includes(reference.fileId) }
  }
  let material: Properties
  try {
    material = await Properties.read(project, reference)
  } catch (error) {
    draft.dropped('material', `It is drawn as a soft disc, since ${messageOf(error)}.`)
    return disc
  }
  const { guid } = material.shader
  const convert = Object.hasOwn(novaShaders, guid)
    ? novaSurface
    : Object.hasOwn(urpShaders, guid)
      ? urpSurface
      : undefined
  // Without the project's settings: URP's projects are linear, and older ones mostly gamma.
  const shading = { system, draft, material, particle, linear: project.linear ?? !!convert }
  const known = convert ?? (isBuiltIn(material.shader) ? builtInSurface : undefined)
  const surface = known?.(shading) ?? guessSurface(shading)
  const queue =
    material.queue >= 0 ? material.queue : surface.config.blending === 'cutout' ? OPAQUE : TRANSPARENT
  return { ...surface, queue, linear: shading.linear }
}
